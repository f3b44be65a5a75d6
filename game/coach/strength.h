#pragma once

#include <span>

namespace chainfall::game {

/// One game against a rated opponent, which here is a puzzle.
struct Bout {
    double rating = 0;
    double deviation = 0;
    bool isWon = false;
};

/// A rating by Mark Glickman's Glicko-2.
struct Strength {
    static constexpr double mostDeviation = 500;

    double rating = 1200;
    double deviation = mostDeviation;
    double volatility = 0.06;

    /// After one rating period.
    Strength after(std::span<const Bout> bouts) const;
    /// Only a share of the way from here to there.
    Strength towards(const Strength& other, double share) const;
    /// It grows less certain while it is not tried.
    Strength rested(int days) const;

    int rounded() const;
    bool isProvisional() const { return deviation > 110; }
    bool operator==(const Strength&) const = default;
};

} // namespace chainfall::game
