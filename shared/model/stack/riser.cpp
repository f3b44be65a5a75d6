#include "model/stack/riser.h"

#include "model/stack/tempo.h"
#include "model/validate.h"

#include <algorithm>

namespace chainfall::stack {

int speedAt(const Level& level, int tick)
{
    constexpr int ticksForSpeed = 900;
    const int tempoSpeed = tempoOf(level).firstSpeed;
    const int firstSpeed = level.rise ? level.rise->speed.value_or(tempoSpeed) : tempoSpeed;
    return std::min(firstSpeed + (tick - 1) / ticksForSpeed, ranges::speed.high);
}

Riser::Riser(const Level& level)
    : counter_(rowTime(speedAt(level, 1)))
    , health_(tempoOf(level).grace)
    , stopTime_(level.rise ? level.rise->stop : 0)
    , shakeTime_(level.rise ? level.rise->shake : 0)
    , peakShakeTime_(shakeTime_)
{
}

bool Riser::step(const Tick& tick, const RiseConditions& board)
{
    runStopClock(1);
    raising_ = raising_ && tick.level.rise && !board.topped;
    const bool mayRise = tick.level.rise && !board.disturbed && shakeTime_ == 0;
    const bool rowEnters = mayRise && rise(tick, board);
    toppedOut_ = health_ <= 0 && shakeTime_ == 0;
    if (!board.topped && !board.slabFalling) {
        health_ = tempoOf(tick.level).grace;
    }
    return rowEnters;
}

void Riser::noteMatch(int clearTime, int stopTime)
{
    clearTime_ = std::max(clearTime_, clearTime);
    stopTime_ = std::max(stopTime_, stopTime);
    raising_ = false;
}

void Riser::shake(int asked)
{
    if (asked == 0) {
        runShakeClock(1);
        return;
    }
    peakShakeTime_ = std::max(peakShakeTime_, asked);
    shakeTime_ = peakShakeTime_;
}

void Riser::idle(int ticks)
{
    runStopClock(ticks);
    runShakeClock(ticks);
}

/// Stop time runs down only after clear time has.
void Riser::runStopClock(int ticks)
{
    const int clearing = std::min(clearTime_, ticks);
    clearTime_ -= clearing;
    stopTime_ = std::max(0, stopTime_ - (ticks - clearing));
}

void Riser::runShakeClock(int ticks)
{
    shakeTime_ = std::max(0, shakeTime_ - ticks);
    if (shakeTime_ == 0) {
        peakShakeTime_ = 0;
    }
}

bool Riser::rise(const Tick& tick, const RiseConditions& board)
{
    if (raising_) {
        stopTime_ = 0;
        const bool rowEnters = moveUp();
        raising_ = !rowEnters;
        tick.tally.score += rowEnters ? 1 : 0;
        return rowEnters;
    }
    if (stopTime_ > 0) {
        return false;
    }
    if (board.topped) {
        --health_;
        return false;
    }
    counter_ -= stepsInRow;
    if (counter_ > 0) {
        return false;
    }
    counter_ += rowTime(speedAt(tick.level, tick.number));
    return moveUp();
}

bool Riser::moveUp()
{
    sixteenths_ = (sixteenths_ + 1) % stepsInRow;
    return sixteenths_ == 0;
}

} // namespace chainfall::stack
