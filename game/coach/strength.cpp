#include "game/coach/strength.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace chainfall::game {
namespace {

constexpr double glickoScale = 173.7178;

/// How much a result counts against an opponent whose rating is so uncertain.
double weightFor(double deviation)
{
    const double scaled = deviation / glickoScale / std::numbers::pi;
    return 1 / std::sqrt(1 + 3 * scaled * scaled);
}

/// The root of Glickman's equation, by bisection. `spread` is the square of the deviation plus the
/// variance of the period's results.
double nextVolatility(double volatility, double improvement, double spread)
{
    constexpr double tau = 0.5;
    constexpr int halvings = 40;
    const double before = 2 * std::log(volatility);
    double low = before - 4;
    double high = before + 4;
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (low + high) / 2;
        const double whole = spread + std::exp(middle);
        const double pull =
            std::exp(middle) * (improvement * improvement - whole) / (2 * whole * whole);
        (pull > (middle - before) / (tau * tau) ? low : high) = middle;
    }
    return std::exp(low / 2);
}

} // namespace

Strength Strength::after(std::span<const Bout> bouts) const
{
    double information = 0;
    double surprise = 0;
    for (const Bout& bout : bouts) {
        const double weight = weightFor(bout.deviation);
        const double expected = 1 / (1 + std::exp(-weight * (rating - bout.rating) / glickoScale));
        information += weight * weight * expected * (1 - expected);
        surprise += weight * ((bout.isWon ? 1 : 0) - expected);
    }
    const double doubt = std::pow(deviation / glickoScale, 2);
    const double next = nextVolatility(volatility, surprise / information, doubt + 1 / information);
    const double doubtLeft = 1 / (1 / (doubt + next * next) + information);
    return {rating + glickoScale * doubtLeft * surprise,
            std::min(mostDeviation, glickoScale * std::sqrt(doubtLeft)), next};
}

Strength Strength::towards(const Strength& other, double share) const
{
    return {std::lerp(rating, other.rating, share), std::lerp(deviation, other.deviation, share),
            std::lerp(volatility, other.volatility, share)};
}

Strength Strength::rested(int days) const
{
    constexpr double daysInPeriod = 4;
    const double drift = glickoScale * volatility * std::sqrt(std::max(0, days) / daysInPeriod);
    return {rating, std::min(mostDeviation, std::hypot(deviation, drift)), volatility};
}

int Strength::rounded() const
{
    return static_cast<int>(std::lround(rating));
}

} // namespace chainfall::game
