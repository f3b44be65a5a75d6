#include "game/title/title_screen.h"

#include "game/daily/daily_wording.h"
#include "view/options.h"

namespace chainfall::game {
namespace {

constexpr QSizeF titleMenuSize{500, 420};
constexpr qreal titleGap = 10;
constexpr qreal titleColumnsTop = 112;

/// The nth of so many boxes that share a row.
QRectF shareOfRow(const QRectF& row, int nth, int count)
{
    const qreal pitch = (row.width() + titleGap) / count;
    return {row.left() + nth * pitch, row.top(), pitch - titleGap, row.height()};
}

} // namespace

TitleScreen::TitleScreen(Clock& clock, const Visitor& visitor)
    : clock_(clock)
    , exhibition_(this)
    , logo_(this)
{
    setAccessibleName(logo_.accessibleName());
    addChoice("play", visitor.hasPlayed ? tr("Continue") : tr("Start playing"));
    addChoice("puzzles", tr("Puzzles"));
    addChoice("daily",
              tr("Daily puzzle") + (visitor.hasSolvedDaily ? QStringLiteral(" ✓") : QString()));
    if (visitor.streak > 0) {
        buttons_.last()->setDetail(DailyWording::streakText(visitor.streak));
    }
    addChoice("training", tr("Training"));
    addChoice("editor", tr("Level editor"));
    addChoice("arcade", tr("Arcade"));
    addChoice("versus", tr("Versus"));
    addChoice("cascade", tr("Cascade"));
    addChoice("replays", tr("Replays"));
    addChoice("help", tr("How to play"));
    addChoice("settings", tr("Settings"));
    addChoice("quit", tr("Quit"));
    setFocusProxy(buttons_.at(static_cast<int>(visitor.lastChoice)));

    connect(&clock, &Clock::ticked, this, &TitleScreen::onTick);
    connect(&clock, &Clock::frameDue, this, [this](qreal fraction) {
        exhibition_.well(0).redraw(fraction);
        exhibition_.well(1).redraw(fraction);
    });
}

void TitleScreen::addChoice(const char* name, const QString& text)
{
    const auto choice = static_cast<Choice>(buttons_.size());
    QAction* action = makeAction(this, name, text);
    connect(action, &QAction::triggered, this, [this, choice] { emit chosen(choice); });
    buttons_ << new Button(action, this,
                           choice == Choice::Play ? Button::Look::Primary : Button::Look::Plain);
}

void TitleScreen::showEvent(QShowEvent* event)
{
    Screen::showEvent(event);
    clock_.wake();
}

void TitleScreen::onTick()
{
    if (isVisible() && !options().reducedMotion) {
        logo_.tick();
        exhibition_.tick();
        clock_.wake();
    }
}

QRectF TitleScreen::boxOf(Choice choice) const
{
    constexpr int inColumn = 4;
    constexpr qreal height = 54;
    const int index = static_cast<int>(choice);
    if (choice == Choice::Play) {
        return {menu_.topLeft(), QSizeF(menu_.width(), 64)};
    }
    if (choice >= Choice::Help) {
        const QRectF row(menu_.left(), menu_.bottom() - 46, menu_.width(), 46);
        return shareOfRow(row, index - static_cast<int>(Choice::Help), 3);
    }
    const qreal top = menu_.top() + titleColumnsTop + (index - 1) % inColumn * (height + titleGap);
    return shareOfRow({menu_.left(), top, menu_.width(), height}, (index - 1) / inColumn, 2);
}

Page TitleScreen::layOut()
{
    const Page page = Page::covering({620, 720}, *this);
    const QPointF middle = page.box().center();
    menu_ = {middle + QPointF(-titleMenuSize.width() / 2, -100), titleMenuSize};
    page.place(logo_, {middle + QPointF(-Logo::designSize.width() / 2, -324), Logo::designSize});
    for (int index = 0; index < buttons_.size(); ++index) {
        page.place(*buttons_[index], boxOf(static_cast<Choice>(index)));
    }
    placeWells(page);
    return page;
}

/// They stand on either side of the menu, as large as there is room for.
void TitleScreen::placeWells(const Page& page)
{
    constexpr qreal tallest = 560;
    constexpr qreal narrowest = 120;
    const qreal fullWidth = exhibition_.well(0).widthFor(tallest);
    const qreal width = std::min(fullWidth, menu_.left() - 36);
    const qreal height = tallest * width / fullWidth;
    const qreal margin = (menu_.left() - width) / 2;
    for (const int side : {0, 1}) {
        const qreal left = side == 0 ? margin : menu_.right() + margin;
        exhibition_.well(side).setVisible(width >= narrowest);
        exhibition_.well(side).placeOn(page, {left, menu_.bottom() + 12 - height, width, height});
    }
}

void TitleScreen::paintPage(QPainter& painter, const Page& /*page*/)
{
    drawLine(painter, {menu_.left(), menu_.top() - 60, menu_.width(), 30},
             tr("Swap, drop, and set off the chain"),
             {20, QFont::Normal, theme().dimText, Qt::AlignCenter});
    const QRectF captions(menu_.left(), menu_.top() + titleColumnsTop - 30, menu_.width(), 24);
    const TextStyle style = TextStyle::caption(Qt::AlignCenter);
    drawLine(painter, shareOfRow(captions, 0, 2), tr("Take your time"), style);
    drawLine(painter, shareOfRow(captions, 1, 2), tr("Play for the score"), style);
}

} // namespace chainfall::game
