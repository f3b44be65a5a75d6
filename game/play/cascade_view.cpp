#include "game/play/cascade_view.h"

#include <QLocale>

namespace chainfall::game {

CascadeView::CascadeView(Clock& clock, PlayerData& player, Mode mode)
    : ScoreView(clock, player, mode)
    , carryOn_(makeAction(this, "carryOn", tr("Go")))
{
    connect(carryOn_, &QAction::triggered, this, &CascadeView::startNextLevel);
    connect(this, &PlayView::ticked, this, &CascadeView::onTick);
    connect(this, &PlayView::positionChanged, this, [this] {
        idleTicks_ = 0;
        showTotals();
    });
    connect(this, &PlayView::resultShown, this, [this] {
        if (game().outcome() == Outcome::Won) {
            ticksUntilNextLevel_ = 5 * ticksPerSecond / 2;
            this->clock().wake();
        }
    });
    connect(this, &PlayView::pausedOrResumed, this, [this] {
        if (!isPaused() && game().outcome() == Outcome::Won) {
            startNextLevel();
        }
    });
    resumeOrStart();
}

/// The game goes on between two levels too.
void CascadeView::pause()
{
    if (game().outcome() != Outcome::Lost && !isPaused()) {
        setPaused(true);
    }
}

void CascadeView::startGame()
{
    ticksUntilNextLevel_.reset();
    const QString aim = contest().mode == Mode::Powers ? tr("Score all that you can")
                                                       : tr("Score until no move is left");
    play(run().level(), isRush()
                            ? Heading{tr("Cascade · Rush"), tr("Level %1").arg(run().levelNumber())}
                            : Heading{tr("Cascade"), nameOfMode(contest().mode), aim});
    if (run().levelNumber() == 1) {
        announce();
    }
}

QString CascadeView::replayTitle() const
{
    return isRush() ? tr("Rush · level %1").arg(run().levelNumber()) : nameOfMode(contest().mode);
}

Message CascadeView::resultMessage() const
{
    if (game().outcome() == Outcome::Won) {
        const ScoreRun next = run().after(game());
        const QString goal = QLocale().toString(*next.level().goal.score);
        return {tr("Level %1").arg(next.levelNumber()),
                tr("Now score %1.").arg(goal),
                Message::Tone::Good,
                {carryOn_}};
    }
    Message message = gameOverMessage();
    const QString score = tr("You scored %1.").arg(QLocale().toString(standing().score));
    message.text = (score + u'\n' + message.text).trimmed();
    return message;
}

void CascadeView::onTick()
{
    showTotals();
    nudgeIfIdle();
    if (ticksUntilNextLevel_) {
        clock().wake();
        if (--*ticksUntilNextLevel_ == 0) {
            carryOn_->trigger();
        }
    }
}

void CascadeView::nudgeIfIdle()
{
    constexpr int patience = 6 * ticksPerSecond;
    if (!player().settings.nudges() || game().isOver() || !game().ready()
        || idleTicks_ >= patience) {
        return;
    }
    clock().wake();
    if (++idleTicks_ == patience) {
        setHighlight({.swap = Random(game().tally().moves).pick(game().acceptedSwaps())});
    }
}

void CascadeView::showTotals()
{
    QList<Reading> readings{bestReading()};
    if (isRush()) {
        readings.prepend({tr("Total"), QLocale().toString(standing().score)});
    }
    statusPanel().setExtraReadings(readings);
    statusPanel().follow(game());
}

} // namespace chainfall::game
