#include "view/play/play_loop.h"

#include "model/level.h"

namespace chainfall {

PlayLoop::PlayLoop(Clock& clock, std::function<State()> state, std::function<void()> playTick)
    : clock_(clock)
    , state_(std::move(state))
    , playTick_(std::move(playTick))
{
    connect(&clock, &Clock::ticked, this, &PlayLoop::onClockTick);
    connect(&clock, &Clock::frameDue, this, [this](qreal fraction) {
        const qreal passed = (owed_ + fraction * speed_.ticks) / speed_.per;
        emit frameDue(isStopped() ? 1 : std::min(1.0, passed));
    });
}

void PlayLoop::setPaused(bool paused)
{
    paused_ = paused;
    clock_.wake();
    emit pausedOrResumed();
}

void PlayLoop::setSpeed(Speed speed)
{
    owed_ = owed_ * speed.per / speed_.per;
    speed_ = speed;
}

void PlayLoop::noteInput()
{
    held_ = false;
    clock_.wakeForInput();
}

bool PlayLoop::isPressing() const
{
    const State state = state_();
    return state.runsOnClock && !state.isOver && !isStopped();
}

void PlayLoop::playOneTick()
{
    const bool wasOver = state_().isOver;
    playTick_();
    if (state_().isOver && !wasOver) {
        ticksUntilResult_ = 4 * ticksPerSecond;
        emit ended();
    }
    emit ticked();
    awaitResult(state_());
}

void PlayLoop::noteJump()
{
    held_ = false;
    ticksUntilResult_ = state_().isOver ? std::optional(1) : std::nullopt;
    clock_.wake();
}

bool PlayLoop::allowsLeaving()
{
    const State state = state_();
    if (isPressing() && state.hasBegun) {
        setPaused(true);
        return false;
    }
    if (state.runsOnClock && ticksUntilResult_ && !paused_) {
        ticksUntilResult_.reset();
        emit resultDue();
        return false;
    }
    return true;
}

void PlayLoop::onClockTick()
{
    if (isStopped() || !state_().isInSight) {
        return;
    }
    for (owed_ += speed_.ticks; owed_ >= speed_.per && !isStopped();) {
        owed_ -= speed_.per;
        playOneTick();
    }
    owed_ %= speed_.per;
    if (const State state = state_(); state.isMoving || state.isLively || ticksUntilResult_) {
        clock_.wake();
    }
}

/// A long chain after the end is worth seeing, but not for ever. A game on the clock ends in haste,
/// and a last swap must not dismiss its result.
void PlayLoop::awaitResult(const State& state)
{
    const int paceAtRest = state.runsOnClock ? 3 : 10;
    if (ticksUntilResult_ && (*ticksUntilResult_ -= state.isMoving ? 1 : paceAtRest) <= 0) {
        ticksUntilResult_.reset();
        emit resultDue();
    }
}

} // namespace chainfall
