#include "game/widgets/card_list.h"

#include "view/sound/speaker.h"
#include "view/ui/focus.h"

#include <QKeyEvent>
#include <QScrollBar>
#include <QScroller>
#include <QStyledItemDelegate>

namespace chainfall::game {
namespace {

constexpr qreal gapBetweenCards = 12;

class CardModel : public QAbstractListModel {
public:
    CardModel(CardList::Cards cards, QObject* parent)
        : QAbstractListModel(parent)
        , cards_(std::move(cards))
    {
    }

    int rowCount(const QModelIndex& parent) const override
    {
        return parent.isValid() ? 0 : cards_.count;
    }
    QVariant data(const QModelIndex& index, int role) const override
    {
        return role == Qt::AccessibleTextRole ? cards_.name(index.row()) : QVariant();
    }

    void setCount(int count)
    {
        if (count > cards_.count) {
            beginInsertRows({}, cards_.count, count - 1);
            cards_.count = count;
            endInsertRows();
        } else if (count < cards_.count) {
            beginRemoveRows({}, count, cards_.count - 1);
            cards_.count = count;
            endRemoveRows();
        }
        if (count > 0) {
            emit dataChanged(index(0), index(count - 1));
        }
    }

private:
    CardList::Cards cards_;
};

class CardDelegate : public QStyledItemDelegate {
public:
    CardDelegate(CardList::Cards cards, CardList* list)
        : QStyledItemDelegate(list)
        , cards_(std::move(cards))
        , list_(list)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& /*index*/) const override
    {
        return list_->gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override
    {
        const qreal unit = unitOf(*list_);
        const Page page{QSizeF(option.rect.size()) / unit, unit, option.rect.topLeft()};
        const QRectF card =
            QRectF({0, 0}, page.size).adjusted(1, 1, 1 - gapBetweenCards, 1 - gapBetweenCards);
        painter->save();
        page.enter(*painter);
        drawCard(*painter, card);
        if (option.state.testFlag(QStyle::State_MouseOver)) {
            fillRounded(*painter, card, 16, theme().raised);
        }
        if (option.state.testFlag(QStyle::State_HasFocus)) {
            drawFocusRing(*painter, card);
        }
        cards_.paint(*painter, card, index.row());
        painter->restore();
    }

private:
    CardList::Cards cards_;
    CardList* list_;
};

} // namespace

CardList::CardList(Cards cards, QWidget* parent) : QListView(parent)
{
    setModel(new CardModel(cards, this));
    setItemDelegate(new CardDelegate(std::move(cards), this));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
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
    connect(this, &QListView::clicked, this,
            [this](const QModelIndex& index) { emit chosen(index.row()); });
    connect(this, &CardList::chosen, this, [] { speaker().play({Sound::Choose}); });
    setAccessibleName(parent->accessibleName());
    setCurrent(0);
}

void CardList::placeOn(const Page& page, const QRectF& box, QSizeF cardSize)
{
    constexpr int scrollBarRoom = 10;
    const QRectF room = box.adjusted(0, 0, gapBetweenCards, 0);
    const int columns =
        std::max(1, static_cast<int>(room.width() / (cardSize.width() + gapBetweenCards)));
    setGridSize(QSize(static_cast<int>(room.width() * page.unit / columns),
                      static_cast<int>((cardSize.height() + gapBetweenCards) * page.unit)));
    page.place(*this, room.adjusted(0, 0, scrollBarRoom / page.unit, 0));
    verticalScrollBar()->setSingleStep(gridSize().height() / 6);
    scrollTo(currentIndex());
}

void CardList::setCurrent(int index)
{
    setCurrentIndex(model()->index(index, 0));
}

void CardList::setCount(int count)
{
    static_cast<CardModel*>(model())->setCount(count);
    if (!currentIndex().isValid()) {
        setCurrent(0);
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
    } else if (isArrow(event->key())) {
        // From the top row, up leads to the screen's buttons.
        event->setAccepted(event->key() != Qt::Key_Up);
    }
}

void CardList::showEvent(QShowEvent* event)
{
    QListView::showEvent(event);
    scrollTo(currentIndex(), PositionAtCenter);
}

} // namespace chainfall::game
