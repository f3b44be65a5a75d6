#include "game/screens/cascade_screen.h"

#include "game/screens/mode_card.h"

namespace chainfall::game {

CascadeScreen::CascadeScreen(PlayerData& player)
    : MenuScreen(
        tr("Cascade"),
        tr("A full board that refills from the top. Swap any two neighbours to line up three."))
    , player_(player)
    , rush_(addPlayButton(Mode::Rush, "rush", tr("Play Rush")))
    , classic_(addPlayButton(Mode::Classic, "classic", tr("Play Classic")))
    , powers_(addPlayButton(Mode::Powers, "powers", tr("Play Powers")))
{
    const auto nudgeText = [this] {
        return player_.settings.nudges() ? tr("Nudge: on") : tr("Nudge: off");
    };
    QAction* nudge = addHeaderAction("nudge", nudgeText(), Qt::Key_N);
    connect(nudge, &QAction::triggered, this, [this, nudge, nudgeText] {
        player_.settings.setNudges(!player_.settings.nudges());
        nudge->setText(nudgeText());
    });
    setFocusProxy(rush_);
}

Button* CascadeScreen::addPlayButton(Mode mode, const char* name, const QString& text)
{
    QAction* action = makeAction(this, name, text);
    connect(action, &QAction::triggered, this, [this, mode] { emit chosen(mode); });
    auto* button = new Button(action, this, Button::Look::Primary);
    button->setDetail(savedStandingText(player_.saves, mode));
    return button;
}

QRectF CascadeScreen::cardOf(Mode mode) const
{
    constexpr qreal gap = 16;
    constexpr qreal tallest = 556;
    const int index = mode == Mode::Powers ? 2 : static_cast<int>(mode);
    const bool isUpright = body().height() > 1.2 * body().width();
    const int columns = isUpright ? 2 : 3;
    const QSizeF size((body().width() + gap) / columns - gap,
                      isUpright ? std::min(tallest, (body().height() - gap) / 2) : tallest);
    return {body().topLeft()
                + QPointF(index % columns * (size.width() + gap),
                          index < columns ? 0 : size.height() + gap),
            size};
}

void CascadeScreen::layOutBody(const Page& page, const QRectF& /*body*/)
{
    page.place(*rush_, playButtonOn(cardOf(Mode::Rush)));
    page.place(*classic_, playButtonOn(cardOf(Mode::Classic)));
    page.place(*powers_, playButtonOn(cardOf(Mode::Powers)));
}

void CascadeScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    paintModeCard(painter, cardOf(Mode::Rush),
                  {tr("Rush"), Color::Orange,
                   tr("Reach each level's score before the clock runs out. Every tile wins time."),
                   player_.scores.table(Mode::Rush),
                   [](const HighScore& entry) { return tr("level %1").arg(entry.level); }});
    paintModeCard(
        painter, cardOf(Mode::Classic),
        {tr("Classic"), Color::Cyan,
         tr("No clock. Chains multiply your score, and the game ends when no move is left."),
         player_.scores.table(Mode::Classic)});
    paintModeCard(painter, cardOf(Mode::Powers),
                  {tr("Powers"), Color::Purple,
                   tr("Thirty moves. Long and crossing runs leave powers; swap two for the most."),
                   player_.scores.table(Mode::Powers)});
}

} // namespace chainfall::game
