#pragma once

#include <QDateTime>

#include <chrono>
#include <functional>

namespace chainfall::game {

/// Where the game learns the date, and how much time has passed while its `Clock` slept.
struct TimeSource {
    std::function<QDate()> today = &QDate::currentDate;
    /// It never goes back, whatever is done to the computer's clock.
    std::function<std::chrono::steady_clock::time_point()> now = &std::chrono::steady_clock::now;
    std::function<QDateTime()> utc = &QDateTime::currentDateTimeUtc;
};

/// It holds for the whole program. Tests put their own in its place.
inline TimeSource& timeSource()
{
    static TimeSource source;
    return source;
}

} // namespace chainfall::game
