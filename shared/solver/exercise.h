#pragma once

#include "solver/technique.h"

namespace chainfall::solver {

/// A puzzle with all that a coach must know of it. Its limit is its proved minimum, so every way to
/// win it is among its solutions.
struct Exercise {
    Level level;
    std::vector<Moves> solutions;
    int rating = 0;
    Techniques techniques;

    /// The index of the first of a player's swaps after which no win is left.
    std::optional<int> losingMove(const Moves& made) const;
    /// The right swap in place of that one.
    Swap betterThan(const Moves& made, int losingMove) const;
    /// Of its techniques, the one that a player who made these swaps is likeliest to have missed.
    std::optional<Technique> missedIn(const Moves& made) const;
};

/// For a level that takes swaps only on a settled board. Nothing if it has no win within its limit,
/// too many to list, or the budget runs out.
std::optional<Exercise> exerciseOf(Level level, const Budget& budget);

/// The same idea on a board that looks different: recoloured and, for an odd `turn`, mirrored. It
/// is for a Stack level whose goal names no colour. The solution is dropped.
Level disguised(Level level, int turn);

} // namespace chainfall::solver
