#include "view/clock.h"

#include "model/level.h"

namespace chainfall {

Clock::Clock(Drive drive) : drive_(drive)
{
    timer_.setTimerType(Qt::PreciseTimer);
    setRefreshRate(ticksPerSecond);
    connect(&timer_, &QTimer::timeout, this, [this] {
        const qreal seconds = static_cast<qreal>(sinceFrame_.nsecsElapsed()) / 1e9;
        sinceFrame_.start();
        passTime(seconds);
    });
}

Clock::Pin::Pin(Clock& clock) : clock_(clock)
{
    ++clock_.pins_;
    clock_.startOrStopTimer();
}

Clock::Pin::~Pin()
{
    --clock_.pins_;
    clock_.startOrStopTimer();
}

void Clock::wake()
{
    wanted_ = true;
    startOrStopTimer();
}

void Clock::wakeForInput()
{
    inputWaits_ = true;
    wake();
}

void Clock::setRefreshRate(qreal hertz)
{
    constexpr qreal fastest = 144;
    timer_.setInterval(static_cast<int>(1000 / std::clamp<qreal>(hertz, ticksPerSecond, fastest)));
}

void Clock::setSuspended(bool suspended)
{
    suspended_ = suspended;
    startOrStopTimer();
}

void Clock::passTime(qreal seconds)
{
    // After a stall the game goes on from where it was, and does not race to catch up.
    constexpr qreal mostOwed = 4;
    owedTicks_ = std::min(owedTicks_ + seconds * ticksPerSecond, mostOwed);
    while (owedTicks_ >= 1 || (inputWaits_ && owedTicks_ > 0)) {
        owedTicks_ -= 1;
        runTick();
    }
    startOrStopTimer();
    emit frameDue(wanted_ ? std::max(0.0, owedTicks_) : 1);
}

void Clock::advance(int ticks)
{
    for (int tick = 0; tick < ticks; ++tick) {
        runTick();
    }
    emit frameDue(1);
}

void Clock::runTick()
{
    wanted_ = false;
    inputWaits_ = false;
    emit ticked();
}

void Clock::startOrStopTimer()
{
    if (!isAwake()) {
        timer_.stop();
    } else if (drive_ == Drive::RealTime && !timer_.isActive()) {
        owedTicks_ = 0.5;
        sinceFrame_.start();
        timer_.start();
    }
}

} // namespace chainfall
