#pragma once

#include "solver/solve.h"

namespace chainfall::solver {

/// What makes a puzzle hard, as seen along its first shortest solution.
struct Hardness {
    int moves = 0;
    int rarity = 0; ///< One in 2 to the power of this many random tries is a shortest solution.
    int quietMoves = 0; ///< Moves of the solution that clear nothing.
    int lures = 0; ///< Swaps on the way that clear something, but lead to no shortest solution.

    /// An estimate from 1 to 10. docs/solver.md gives the formula.
    int rating() const;

    bool operator==(const Hardness&) const = default;
};

/// `solved` is what solve() gave for the game, with a count. The work is small and bounded, and
/// the answer is the same on every platform. Of the budget, only `cancelled` is used.
Hardness hardnessOf(const Game& game, const Result& solved, const Budget& budget = {});

inline int difficultyOf(const Game& game, const Result& solved, const Budget& budget = {})
{
    return hardnessOf(game, solved, budget).rating();
}

} // namespace chainfall::solver
