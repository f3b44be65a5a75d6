#pragma once

#include "model/game.h"

#include <bit>

namespace chainfall::solver {

/// 128 bits that stand for a position.
struct Fingerprint {
    std::uint64_t first = 0;
    std::uint64_t second = 0;

    /// Appends a value. The order of the values matters.
    void add(std::uint64_t value)
    {
        first = scramble(first + value + 0x9e3779b97f4a7c15U);
        second = scramble(std::rotl(second, 23) ^ first);
    }

    bool operator==(const Fingerprint&) const = default;
};

/// Covers all that decides how a settled game can go on, except the moves that it has left.
Fingerprint fingerprintOf(const Game& game);

/// The same for a Stack game, but without the blocks in the visible rows.
Fingerprint fingerprintOfScenery(const Game& game);

} // namespace chainfall::solver
