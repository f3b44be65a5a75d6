#include "game/play/cascade_view.h"

#include "model/cascade/modes.h"

#include <QLocale>

namespace chainfall::game {

CascadeView::CascadeView(Clock& clock, PlayerData& player, Mode mode)
    : ScoreView(clock, player, mode)
    , carryOn_(makeAction(this, "carryOn", tr("Go")))
{
    connect(carryOn_, &QAction::triggered, this, [this] { startLevel(levelNumber_ + 1); });
    connect(this, &PlayView::ticked, this, &CascadeView::onTick);
    connect(this, &PlayView::positionChanged, this, [this] { idleTicks_ = 0; });
    connect(this, &PlayView::resultShown, this, [this] {
        if (game().outcome() == Outcome::Won) {
            ticksUntilNextLevel_ = 5 * ticksPerSecond / 2;
            this->clock().wake();
        }
    });
    connect(this, &PlayView::pausedOrResumed, this, [this] {
        if (!isPaused() && game().outcome() == Outcome::Won) {
            startLevel(levelNumber_ + 1);
        }
    });
    restart();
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
    startLevel(1);
    announce();
}

HighScore CascadeView::standing() const
{
    return {.score = banked_ + game().tally().score, .level = levelNumber_};
}

QString CascadeView::replayTitle() const
{
    return isRush() ? tr("Rush · level %1").arg(levelNumber_) : tr("Classic");
}

Message CascadeView::resultMessage() const
{
    if (game().outcome() == Outcome::Won) {
        const QString goal = QLocale().toString(*cascade::rushLevel(levelNumber_ + 1).goal.score);
        return {tr("Level %1").arg(levelNumber_ + 1),
                tr("Now score %1.").arg(goal),
                Message::Tone::Good,
                {carryOn_}};
    }
    Message message = gameOverMessage();
    const QString score = tr("You scored %1.").arg(QLocale().toString(standing().score));
    message.text = (score + u'\n' + message.text).trimmed();
    return message;
}

void CascadeView::startLevel(int number)
{
    banked_ = number == 1 ? 0 : standing().score;
    levelNumber_ = number;
    ticksUntilNextLevel_.reset();
    if (isRush()) {
        play(cascade::rushLevel(number), {tr("Cascade · Rush"), tr("Level %1").arg(number)});
    } else {
        play(cascade::classicLevel(),
             {tr("Cascade"), tr("Classic"), tr("Score until no move is left")});
    }
    showTotals();
    relayout();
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
