#pragma once

#include <QByteArray>

#include <functional>

namespace chainfall::net {

inline constexpr int secretSize = 16;

/// From the system's source of secure random numbers.
QByteArray freshSecret();
/// It goes round after some days.
int steadyMilliseconds();

/// All that online play takes from outside, besides its link and its ticks. Tests have their own.
struct Surroundings {
    std::function<QByteArray()> secret = freshSecret;
    std::function<int()> milliseconds = steadyMilliseconds;
};

} // namespace chainfall::net
