#include "game/widgets/card_list.h"

#include "game/widgets/card_model.h"
#include "view/sound/speaker.h"
#include "view/speech/speech.h"
#include "view/ui/action.h"
#include "view/ui/focus.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QScroller>

namespace chainfall::game {
namespace {

constexpr qreal gapBetweenCards = 12;
constexpr qreal sectionHeadingHeight = 46;

Page pageOfCell(const QRect& cell, qreal unit)
{
    return {QSizeF(cell.size()) / unit, unit, cell.topLeft()};
}

QRectF cardOn(const Page& cell)
{
    return cell.box().adjusted(1, 1, 1 - gapBetweenCards, 1 - gapBetweenCards);
}

QRectF cornerOn(const Page& cell)
{
    return {cardOn(cell).topRight() + QPointF(-48, 8), QSizeF(40, 40)};
}

} // namespace

CardList::CardList(Cards cards, QWidget* parent) : QuietList(parent), cards_(std::move(cards))
{
    auto* names = new CardModel(cards_.name, this);
    names->setDescriber([this](int index) { return descriptionOf(index); });
    setModel(names);
    setUniformItemSizes(true);
    setSelectionMode(NoSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setFrameShape(NoFrame);
    viewport()->setAutoFillBackground(false);
    verticalScrollBar()->setStyleSheet(scrollBarStyle(Qt::transparent));
    verticalScrollBar()->setEnabled(false);
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int low, int high) { verticalScrollBar()->setEnabled(high > low); });
    viewport()->setAttribute(Qt::WA_Hover);
    viewport()->setCursor(Qt::PointingHandCursor);
    QScroller::grabGesture(viewport(), QScroller::TouchGesture);
    connect(this, &QListView::clicked, this, [this](const QModelIndex& index) {
        if (cornerOf(index.row()).contains(pointer_)) {
            emit cornerChosen(index.row());
        } else {
            emit chosen(index.row());
        }
    });
    connect(this, &CardList::chosen, this, [] { speaker().play({Sound::Choose}); });
    for (const bool isForwards : {false, true}) {
        Action* leap = makeAction(this, isForwards ? "leapOn" : "leapBack", {});
        leap->setPadButton(isForwards ? PadButton::RightShoulder : PadButton::LeftShoulder);
        leap->setSound(Sound::Focus);
        connect(leap, &QAction::triggered, this, [this, isForwards] {
            pressPastShortcuts(*this, isForwards ? Qt::Key_PageDown : Qt::Key_PageUp);
        });
    }
    setAccessibleName(parent->accessibleName());
    setCount(cards_.count);
}

void CardList::placeOn(const Page& page, const QRectF& box, QSizeF cardSize)
{
    constexpr int scrollBarRoom = 10;
    const QRectF room = box.adjusted(0, 0, gapBetweenCards, 0);
    const int columns = std::max(
        1, static_cast<int>(room.width() / (cardSize.width() * textScale() + gapBetweenCards)));
    const QSize cell(static_cast<int>(room.width() * page.unit / columns),
                     static_cast<int>((cardSize.height() + gapBetweenCards) * page.unit));
    metrics_ = {columns, cell.expandedTo({1, 1}),
                static_cast<int>(sectionHeadingHeight * page.unit)};
    page.place(*this, room.adjusted(0, 0, scrollBarRoom / page.unit, 0));
    arrange();
    scrollTo(currentIndex());
}

void CardList::setCurrent(int index)
{
    setCurrentIndex(model()->index(index, 0));
}

void CardList::setCount(int count, std::vector<int> sectionStarts)
{
    const int current = std::max(0, std::min(currentIndex().row(), count - 1));
    cards_.count = count;
    sectionStarts_ = std::move(sectionStarts);
    arrange();
    static_cast<CardModel*>(model())->setCount(count);
    setFocusPolicy(count > 0 ? Qt::StrongFocus : Qt::NoFocus);
    if (!currentIndex().isValid()) {
        setCurrent(current);
    }
}

void CardList::arrange()
{
    grid_ = CardGrid(cards_.count, sectionStarts_, metrics_);
    updateGeometries();
    viewport()->update();
}

QRect CardList::cornerOf(int index) const
{
    const Page cell = pageOfCell(visualRect(model()->index(index, 0)), unitOf(*this));
    return cards_.paintCorner ? cell.pixelsOf(cornerOn(cell)) : QRect();
}

QRect CardList::visualRect(const QModelIndex& index) const
{
    return index.isValid() ? grid_.cellOf(index.row()).translated(0, -verticalOffset()) : QRect();
}

QModelIndex CardList::indexAt(const QPoint& point) const
{
    const std::optional<int> card = grid_.cardAt(point + QPoint(0, verticalOffset()));
    return card && point.y() >= grid_.headingHeight() ? model()->index(*card, 0) : QModelIndex();
}

/// Only `EnsureVisible` is told apart: for any other hint, whole rows show from the top down.
void CardList::scrollTo(const QModelIndex& index, ScrollHint hint)
{
    if (!index.isValid()) {
        return;
    }
    const auto offsetFor = [this](int card) {
        return grid_.cellOf(card).top() - grid_.headingHeight();
    };
    const int card = index.row();
    const int least = grid_.cellOf(card).bottom() + 1 - viewport()->height();
    int wanted = verticalOffset();
    if (hint != EnsureVisible) {
        const int before = offsetFor(grid_.above(card));
        wanted = hint == PositionAtCenter && before >= least ? before : offsetFor(card);
    }
    verticalScrollBar()->setValue(std::min(std::max(wanted, least), offsetFor(card)));
}

int CardList::leapFrom(int card, bool isForwards) const
{
    if (grid_.sectionCount() > 1) {
        return grid_.startOf(isForwards ? grid_.sectionOf(card) + 1 : grid_.sectionOf(card - 1));
    }
    const int rows = std::max(1, viewport()->height() / metrics_.cell.height());
    return card + (isForwards ? rows : -rows) * metrics_.columns;
}

QModelIndex CardList::moveCursor(CursorAction action, Qt::KeyboardModifiers /*modifiers*/)
{
    if (!currentIndex().isValid()) {
        return model()->index(0, 0);
    }
    const auto at = [this](int card) {
        return model()->index(std::clamp(card, 0, cards_.count - 1), 0);
    };
    const int card = currentIndex().row();
    switch (action) {
    case MoveUp:
        return at(grid_.above(card));
    case MoveDown:
        return at(grid_.below(card));
    case MoveLeft:
    case MovePrevious:
        return at(card - 1);
    case MoveRight:
    case MoveNext:
        return at(card + 1);
    case MovePageUp:
    case MovePageDown:
        return at(leapFrom(card, action == MovePageDown));
    case MoveHome:
        return at(0);
    case MoveEnd:
        break;
    }
    return at(cards_.count - 1);
}

int CardList::verticalOffset() const
{
    return verticalScrollBar()->value();
}

void CardList::updateGeometries()
{
    verticalScrollBar()->setSingleStep(metrics_.cell.height() / 6);
    verticalScrollBar()->setPageStep(viewport()->height());
    verticalScrollBar()->setRange(0, std::max(0, grid_.height() - viewport()->height()));
}

void CardList::scrollContentsBy(int /*dx*/, int /*dy*/)
{
    viewport()->update();
}

bool CardList::viewportEvent(QEvent* event)
{
    const auto target = [this] {
        const int card = indexAt(pointer_).row();
        return std::pair(card, card >= 0 && cornerOf(card).contains(pointer_));
    };
    const auto before = target();
    if (event->type() == QEvent::HoverLeave) {
        pointer_ = {-1, -1};
    } else if (event->isSinglePointEvent()) {
        pointer_ = static_cast<QSinglePointEvent*>(event)->position().toPoint();
    }
    if (target() != before) {
        viewport()->update(visualRect(model()->index(before.first, 0)));
        viewport()->update(visualRect(indexAt(pointer_)));
    }
    return QListView::viewportEvent(event);
}

void CardList::paintEvent(QPaintEvent* event)
{
    QPainter painter(viewport());
    paintHeadings(painter);
    painter.setClipRect(viewport()->rect().adjusted(0, grid_.headingHeight(), 0, 0));
    const QRect wanted = event->rect().translated(0, verticalOffset());
    for (int card = grid_.firstCardFrom(wanted.top());
         card < cards_.count && grid_.cellOf(card).top() <= wanted.bottom(); ++card) {
        if (grid_.cellOf(card).intersects(wanted)) {
            painter.save();
            paintCard(painter, card);
            painter.restore();
        }
    }
}

/// Whatever is written on the card and is not in its name.
QString CardList::descriptionOf(int index) const
{
    QImage nowhere(1, 1, QImage::Format_RGB32);
    QPainter painter(&nowhere);
    const Transcript transcript;
    cards_.paint(painter, cardOn(pageOfCell(grid_.cellOf(index), unitOf(*this))), index);
    const QString name = cards_.name(index);
    QStringList texts;
    for (const auto& [text, box] : transcript.lines()) {
        texts << (name.contains(text) ? QString() : text);
    }
    return sentences(texts);
}

void CardList::paintCard(QPainter& painter, int index) const
{
    const Page cell = pageOfCell(visualRect(model()->index(index, 0)), unitOf(*this));
    const QRectF card = cardOn(cell);
    const bool isOnCorner = cornerOf(index).contains(pointer_);
    cell.enter(painter);
    drawCard(painter, card);
    if (indexAt(pointer_).row() == index) {
        fillRounded(painter, isOnCorner ? cornerOn(cell) : card, 16, theme().raised);
    }
    if (index == currentIndex().row() && hasFocus()) {
        drawFocusRing(painter, card);
    }
    cards_.paint(painter, card, index);
    if (cards_.paintCorner) {
        cards_.paintCorner(painter, cornerOn(cell), index);
    }
}

void CardList::paintHeadings(QPainter& painter) const
{
    const int offset = verticalOffset();
    const QSize size(metrics_.columns * metrics_.cell.width(), grid_.headingHeight());
    for (int section = grid_.sectionAt(offset);
         size.height() > 0 && section < grid_.sectionCount()
         && grid_.topOf(section) < offset + viewport()->height();
         ++section) {
        const int top =
            std::clamp(offset, grid_.topOf(section), grid_.topOf(section + 1) - size.height());
        const Page band = pageOfCell({QPoint(0, top - offset), size}, unitOf(*this));
        painter.save();
        band.enter(painter);
        cards_.paintHeading(painter, band.box().adjusted(4, 2, -gapBetweenCards - 4, -6), section);
        painter.restore();
    }
}

void CardList::keyPressEvent(QKeyEvent* event)
{
    const QModelIndex before = currentIndex();
    if (isEnter(event->key()) || event->key() == Qt::Key_Space) {
        if (before.isValid() && !event->isAutoRepeat()) {
            emit chosen(before.row());
        }
        return;
    }
    QListView::keyPressEvent(event);
    if (currentIndex() != before) {
        speaker().play({Sound::Focus});
        if (event->key() == Qt::Key_PageDown || event->key() == Qt::Key_PageUp) {
            scrollTo(currentIndex(), PositionAtTop);
        }
    } else if (isArrow(event->key())) {
        // From the top row, up leads to the screen's buttons.
        event->setAccepted(event->key() != Qt::Key_Up);
    }
}

void CardList::showEvent(QShowEvent* event)
{
    QListView::showEvent(event);
    updateGeometries();
    scrollTo(currentIndex(), PositionAtCenter);
}

} // namespace chainfall::game
