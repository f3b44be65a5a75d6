#include "game/play/arcade_view.h"

#include "game/play/results.h"
#include "model/stack/modes.h"
#include "view/wording.h"

namespace chainfall::game {

ArcadeView::ArcadeView(Clock& clock, PlayerData& player, Contest contest)
    : ScoreView(clock, player, contest)
{
    connect(this, &PlayView::ticked, this, &ArcadeView::showReadings);
    restart();
}

void ArcadeView::startGame()
{
    const int tempo = contest().tempo;
    const QString caption = tr("Arcade · tempo %1").arg(tempo);
    if (contest().mode == Mode::Endless) {
        play(stack::endlessLevel(tempo), {caption, modeName()});
    } else {
        play(stack::timeAttackLevel(tempo), {caption, modeName(), tr("Score all that you can")});
    }
    showReadings();
    relayout();
    announce();
}

HighScore ArcadeView::standing() const
{
    const Tally& tally = game().tally();
    return {.score = tally.score, .ticks = game().tick(), .chain = tally.bestChain};
}

QString ArcadeView::replayTitle() const
{
    return tr("%1 · tempo %2").arg(modeName()).arg(contest().tempo);
}

Message ArcadeView::resultMessage() const
{
    Message message = gameOverMessage();
    message.figures = figuresOf(game());
    return message;
}

QString ArcadeView::modeName() const
{
    return contest().mode == Mode::Endless ? tr("Endless") : tr("Time Attack");
}

void ArcadeView::showReadings()
{
    const int speed = stack::speedAt(game().level(), std::max(1, game().tick()));
    QList<Reading> readings{{tr("Speed"), QString::number(speed)}, bestReading()};
    if (contest().mode == Mode::Endless) {
        readings.prepend({tr("Time"), elapsedText(game().tick())});
    }
    statusPanel().setExtraReadings(readings);
    statusPanel().follow(game());
}

} // namespace chainfall::game
