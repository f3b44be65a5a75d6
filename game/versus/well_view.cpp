#include "game/versus/well_view.h"

#include "view/art/incoming_tray.h"

#include <QLocale>

namespace chainfall::game {
namespace {

constexpr qreal nameHeight = 38;
constexpr qreal trayHeight = 36;
constexpr qreal wellInset = 14;

} // namespace

QColor colorOfSide(int side)
{
    return theme().legible(side == 0 ? Color::Cyan : Color::Orange);
}

WellView::WellView(int side, Game game, QWidget* parent)
    : Panel(parent)
    , side_(side)
    , presenter_(std::move(game), Heard::Board)
    , score_(shown().tally().score)
    , board_([this] { return presenter_.frame(); }, this)
{
    giveRole(*this, QAccessible::Grouping);
}

void WellView::setLabel(const Label& label)
{
    label_ = label;
    setAccessibleName(label.name);
    update();
}

void WellView::advance(const Game& game, const Events& events)
{
    if (game.tick() != shown().tick() && game.tally().score != score_) {
        score_ = game.tally().score;
        updatePart(scoreBox());
    }
    const bool comesToRest = game.settled() && !shown().settled();
    presenter_.advance(game, events);
    if (comesToRest || events.rowEntered) {
        board_.tellChanges();
    }
}

void WellView::jumpTo(const Game& game)
{
    presenter_.jumpTo(game);
    score_ = game.tally().score;
    board_.tellChanges();
    update();
}

void WellView::setIncoming(std::span<const stack::IncomingSlab> slabs)
{
    if (incoming_ && std::ranges::equal(*incoming_, slabs)) {
        return;
    }
    if (incoming_ && slabs.size() > incoming_->size()) {
        presenter_.play(Sound::Attack);
    }
    incoming_.emplace(slabs.begin(), slabs.end());
    setAccessibleDescription(tr("Incoming slabs: %1").arg(slabs.size()));
    updatePart({0, nameHeight, Page::within(*this).size.width(), trayHeight});
}

void WellView::redraw(qreal fraction)
{
    presenter_.setFraction(fraction);
    board_.viewport()->update();
}

void WellView::updatePart(const QRectF& box)
{
    update(Page::within(*this).pixelsOf(box.adjusted(-2, 0, 2, 0)));
}

QRectF WellView::scoreBox() const
{
    constexpr qreal width = 72;
    return {Page::within(*this).size.width() - wellInset - width, 0, width, nameHeight};
}

qreal WellView::headerHeight() const
{
    if (label_.name.isEmpty()) {
        return 0;
    }
    return nameHeight + (incoming_ ? trayHeight : 0);
}

qreal WellView::footerHeight() const
{
    return label_.footer.isEmpty() ? 0 : 34;
}

qreal WellView::widthFor(qreal height) const
{
    const QSizeF cells = BoardView::boundsFor(shown().level()).size();
    return (height - headerHeight() - footerHeight()) * cells.width() / cells.height();
}

void WellView::placeOn(const Page& page, const QRectF& box)
{
    page.place(*this, box);
    Page::within(*this).place(
        board_, {0, headerHeight(), box.width(), box.height() - headerHeight() - footerHeight()});
}

void WellView::paint(QPainter& painter, const QRectF& box)
{
    if (label_.name.isEmpty()) {
        return;
    }
    const QRectF score = scoreBox();
    const QRectF name(wellInset, 0, score.left() - wellInset - 8, nameHeight);
    const QRectF tray(wellInset, nameHeight, box.width() - 2 * wellInset, trayHeight - 2);
    drawLine(painter, score, QLocale().toString(score_),
             {21, QFont::Bold, theme().text, Qt::AlignRight | Qt::AlignVCenter});
    if (isBeingRedrawn(painter, name)) {
        paintName(painter, name);
    }
    if (incoming_ && isBeingRedrawn(painter, tray)) {
        paintIncoming(painter, tray, *incoming_);
    }
    drawWrapped(painter, box.adjusted(0, box.height() - footerHeight() - 2, 0, 0), label_.footer,
                {14, QFont::Normal, theme().dimText, Qt::AlignHCenter | Qt::AlignTop});
}

void WellView::paintName(QPainter& painter, QRectF line) const
{
    for (int round = 0; label_.wins && round < BestOfThree::winsNeeded; ++round) {
        drawStar(painter, {line.left() + 11, line.center().y()}, 9,
                 round < *label_.wins ? theme().gold : theme().frame);
        line.setLeft(line.left() + 27);
    }
    drawLine(painter, line, label_.name, {23, QFont::ExtraBold, colorOfSide(side_)});
}

} // namespace chainfall::game
