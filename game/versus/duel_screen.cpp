#include "game/versus/duel_screen.h"

#include "view/wording.h"

namespace chainfall::game {
namespace {

Game anyWell()
{
    return Duel(DuelSetup{}).game(0);
}

} // namespace

DuelScreen::DuelScreen()
    : wells_{new WellView(0, anyWell(), this), new WellView(1, anyWell(), this)}
    , banner_(this)
{
    setFocusPolicy(Qt::StrongFocus);
    for (WellView* well : wells_) {
        well->panAside();
    }
}

void DuelScreen::addButton(QAction* action)
{
    buttons_ << new Button(action, this);
    buttons_.last()->setFocusPolicy(Qt::NoFocus);
}

void DuelScreen::showClock(const QString& caption, int ticks)
{
    if (caption != caption_ || ticks / ticksPerSecond != seconds_) {
        caption_ = caption;
        seconds_ = ticks / ticksPerSecond;
        updatePart(middle_);
    }
}

void DuelScreen::showBanner(const Message& message)
{
    banner_.present(message);
    relayout();
}

void DuelScreen::hideBanner()
{
    if (!banner_.isHidden()) {
        banner_.hide();
        setFocus();
    }
}

void DuelScreen::redrawWells(qreal fraction)
{
    for (WellView* well : wells_) {
        well->redraw(fraction);
    }
}

Page DuelScreen::layOut()
{
    constexpr qreal wellHeight = 696;
    constexpr qreal middleWidth = 190;
    constexpr qreal bannerWidth = 330;
    const qreal wellWidth = wells_[0]->widthFor(wellHeight);
    const Page page = Page::fitting({2 * wellWidth + middleWidth + 64, 720}, *this);
    middle_ = {wellWidth + 32, 104, middleWidth, 124};
    wells_[0]->placeOn(page, {20, 12, wellWidth, wellHeight});
    wells_[1]->placeOn(page, {middle_.right() + 12, 12, wellWidth, wellHeight});
    QRectF box(middle_.left(), 682 - 56 * static_cast<qreal>(buttons_.size()), middleWidth, 48);
    for (Button* button : buttons_) {
        page.place(*button, box);
        box.translate(0, 56);
    }
    banner_.placeOn(page, {middle_.center().x() - bannerWidth / 2, middle_.top() - 4, bannerWidth,
                           banner_.heightFor(bannerWidth)});
    return page;
}

void DuelScreen::paintPage(QPainter& painter, const Page& /*page*/)
{
    drawCard(painter, middle_);
    drawLine(painter, middle_.adjusted(10, 16, -10, -86), caption_,
             TextStyle::caption(Qt::AlignCenter));
    drawLine(painter, middle_.adjusted(10, 38, -10, -14), elapsedText(seconds_ * ticksPerSecond),
             {54, QFont::ExtraBold, theme().text, Qt::AlignCenter});
}

void DuelScreen::focusInEvent(QFocusEvent* /*event*/)
{
    if (banner_.isVisible()) {
        banner_.focusFirstChoice();
    }
}

} // namespace chainfall::game
