#pragma once

#include "solver/solve.h"

#include <span>

namespace chainfall::solver {

/// What to tell a player who asks for a hint.
struct Advice {
    enum class Kind { Winnable, Lost, Unknown };

    Kind kind = Kind::Unknown;
    /// If winnable: the moves that win from the present position.
    Moves moves = {};
    /// Otherwise: the latest earlier position from which a win is known, as an index of the
    /// history.
    std::optional<int> goBackTo = {};
};

/// `history` holds the player's undo points, from the level's start, and last the present position.
/// Where search cannot answer, the level's stored solution is used.
Advice advise(std::span<const Game> history, const Budget& budget);

/// How the length of a win compares with the shortest.
enum class Shortness {
    Fewest, ///< Proved: no win is shorter, at any timing.
    NoShorterKnown, ///< It matches the stored solution or the best on a settled board. No proof.
    ShorterExists,
    Unknown,
};

Shortness shortnessOf(const Level& level, int moves, const Budget& budget);

/// Whether no shorter win is known. That is no proof: only shortnessOf() tells which it is.
std::optional<bool> isFewestMoves(const Level& level, int moves, const Budget& budget);

} // namespace chainfall::solver
