#pragma once

#include "solver/generator.h"

namespace chainfall::solver::generator {

/// A line of blocks that the solution clears.
struct Line {
    int length = shortestLine;
    Color color = Color::Red;
    bool breaksLid = false;
    bool isInChainOfGoal = false;
};

/// The lines that one move clears, the latest first. It may have none.
using PlannedMove = std::vector<Line>;

/// What a puzzle is to clear when, before any block has a place.
struct Plan {
    std::vector<PlannedMove> moves; ///< The last move comes first.
    int tallest = 0; ///< The rows that the board may fill.
};

inline constexpr int cascadeHeight = 8;

/// The recipe's size must be within blocksFor().
Plan planFor(const Recipe& recipe, Random& random);

} // namespace chainfall::solver::generator
