#include "game/screens/arcade_screen.h"

#include "game/screens/mode_card.h"
#include "view/wording.h"

namespace chainfall::game {

ArcadeScreen::ArcadeScreen(PlayerData& player)
    : MenuScreen(tr("Arcade"),
                 tr("The stack rises ever faster. Combos and chains stop it a while."))
    , player_(player)
    , tempo_(makeTempoChooser(this, QStringLiteral("tempo"), player.settings.tempo()))
    , endless_(addPlayButton(Mode::Endless, "playEndless", tr("Play Endless")))
    , timeAttack_(addPlayButton(Mode::TimeAttack, "playTimeAttack", tr("Play Time Attack")))
{
    connect(addHeaderAction("stages", tr("Stages"), Qt::Key_S), &QAction::triggered, this,
            &ArcadeScreen::stagesWanted);
    connect(tempo_, &Chooser::changed, this, [this] {
        player_.settings.setTempo(tempo());
        showSavedGames();
        update();
    });
    showSavedGames();
    setFocusProxy(endless_);
}

void ArcadeScreen::showSavedGames()
{
    endless_->setDetail(savedStandingText(player_.saves, {Mode::Endless, tempo()}));
    timeAttack_->setDetail(savedStandingText(player_.saves, {Mode::TimeAttack, tempo()}));
}

Button* ArcadeScreen::addPlayButton(Mode mode, const char* name, const QString& text)
{
    QAction* action = makeAction(this, name, text);
    connect(action, &QAction::triggered, this, [this, mode] { emit chosen({mode, tempo()}); });
    return new Button(action, this, Button::Look::Primary);
}

QRectF ArcadeScreen::cardAt(int index) const
{
    return halfOf({body().left(), body().top() + 62, body().width(), 498}, index);
}

void ArcadeScreen::layOutBody(const Page& page, const QRectF& body)
{
    page.place(*tempo_, {body.left(), body.top(), cardAt(0).width(), 50});
    page.place(*endless_, playButtonOn(cardAt(0)));
    page.place(*timeAttack_, playButtonOn(cardAt(1)));
}

void ArcadeScreen::paintPage(QPainter& painter, const Page& page)
{
    MenuScreen::paintPage(painter, page);
    drawLine(painter, {cardAt(1).left() + 8, body().top(), cardAt(1).width() - 8, 50},
             tr("Each tempo has high scores of its own."), {16, QFont::Normal, theme().dimText});
    const auto details = [](const HighScore& entry) {
        return tr("%1 · chain %2").arg(elapsedText(entry.ticks)).arg(entry.chain);
    };
    paintModeCard(painter, cardAt(0),
                  {tr("Endless"), Color::Green,
                   tr("Keep the stack from the top for as long as you can, and score as you go."),
                   player_.scores.table({Mode::Endless, tempo()}), details});
    paintModeCard(
        painter, cardAt(1),
        {tr("Time Attack"), Color::Yellow,
         tr("Two minutes to score all that you can. Raise the stack for more to work with."),
         player_.scores.table({Mode::TimeAttack, tempo()}), details});
}

} // namespace chainfall::game
