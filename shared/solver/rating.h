#pragma once

#include "solver/walk.h"

namespace chainfall::solver {

/// What a player has to see to find a solution.
struct Effort {
    int moves = 0;
    int blocks = 0; ///< That it clears.
    int matches = 0;
    int longestPlan = 0; ///< The most moves that lead up to one clear, with the move that makes it.
    int changes = 0; ///< How often the next move does not just carry a block one cell further.

    /// An estimate on the scale of training, mostly from 500 to 2,500. docs/solver.md gives the
    /// formula.
    int rating() const;

    bool operator==(const Effort&) const = default;
};

Effort effortOf(const std::vector<WalkedMove>& solution);

/// The solutions without those that only make an earlier one's swaps in another order.
std::vector<Moves> oneOfEachWay(const std::vector<Moves>& solutions);
/// How many of the solutions differ in more than the order of their swaps.
int waysAmong(const std::vector<Moves>& solutions);

} // namespace chainfall::solver
