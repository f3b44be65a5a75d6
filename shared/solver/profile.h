#pragma once

#include "solver/solve.h"
#include "solver/technique.h"

namespace chainfall::solver {

/// What the shortest solutions of a puzzle come to, once the order of their swaps is set aside.
struct Profile {
    int ways = 0;
    bool mayHaveMoreWays = false; ///< Not every solution was looked at.
    std::vector<Moves> examples = {}; ///< One solution for each of the first few ways.
    Techniques techniques = {}; ///< Of the first way.

    bool operator==(const Profile&) const = default;
};

/// `listed` are the first of `count` shortest solutions. Of the budget, only `cancelled` is used.
Profile profileAmong(const Game& game, const std::vector<Moves>& listed, std::uint64_t count,
                     const Budget& budget = {});

/// The same, but it searches for more solutions if some are missing.
Profile profileOf(const Game& game, const std::vector<Moves>& listed, std::uint64_t count,
                  const Budget& budget);

} // namespace chainfall::solver
