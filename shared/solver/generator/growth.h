#pragma once

#include "solver/generator.h"

namespace chainfall::solver::generator {

struct Attempt {
    std::optional<Level> level; ///< Puzzles that repeat one another have the same id.
    std::uint64_t work = 0; ///< In the time that the solver takes for one state of Stack.
};

std::string idForPuzzle(const Level& level);

/// One try at growing a puzzle backwards from its won board, a move at a time, on one thread.
/// The budget's states bound its work. If its time runs out, the attempt does not repeat.
/// The recipe must be possible.
Attempt grow(const Recipe& recipe, Seed seed, const Budget& budget);

} // namespace chainfall::solver::generator
