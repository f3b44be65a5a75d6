#include "view/clock.h"

#include "model/level.h"

namespace chainfall {

Clock::Clock(Drive drive) : drive_(drive)
{
    constexpr int frameMilliseconds = 16;
    timer_.setTimerType(Qt::PreciseTimer);
    timer_.setInterval(frameMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &Clock::catchUp);
}

void Clock::wake()
{
    wanted_ = true;
    if (drive_ == Drive::RealTime && !timer_.isActive()) {
        owedTicks_ = 0.5;
        sinceFrame_.start();
        timer_.start();
    }
}

void Clock::advance(int ticks)
{
    for (int tick = 0; tick < ticks; ++tick) {
        emit ticked();
    }
    emit frameDue(1);
}

void Clock::catchUp()
{
    // After a stall the game goes on from where it was, and does not race to catch up.
    constexpr qreal mostOwed = 4;
    const qreal seconds = static_cast<qreal>(sinceFrame_.nsecsElapsed()) / 1e9;
    sinceFrame_.start();
    owedTicks_ = std::min(owedTicks_ + seconds * ticksPerSecond, mostOwed);
    while (owedTicks_ >= 1) {
        owedTicks_ -= 1;
        wanted_ = false;
        emit ticked();
    }
    if (!wanted_) {
        timer_.stop();
    }
    emit frameDue(wanted_ ? owedTicks_ : 1);
}

} // namespace chainfall
