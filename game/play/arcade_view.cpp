#include "game/play/arcade_view.h"

#include "game/play/results.h"
#include "view/wording.h"

namespace chainfall::game {

ArcadeView::ArcadeView(Clock& clock, PlayerData& player, Contest contest)
    : ScoreView(clock, player, contest)
{
    for (const auto signal : {&PlayView::ticked, &PlayView::positionChanged}) {
        connect(this, signal, this, &ArcadeView::showReadings);
    }
    resumeOrStart();
}

void ArcadeView::startGame()
{
    const Mode mode = contest().mode;
    play(run().level(), {tr("Arcade · tempo %1").arg(contest().tempo), nameOfMode(mode),
                         mode == Mode::TimeAttack ? tr("Score all that you can") : QString()});
    announce();
}

QString ArcadeView::replayTitle() const
{
    return nameOfContest(contest());
}

Message ArcadeView::resultMessage() const
{
    Message message = gameOverMessage();
    message.figures = figuresOf(game());
    return message;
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
