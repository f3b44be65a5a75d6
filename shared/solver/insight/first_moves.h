#pragma once

#include "solver/solve.h"

namespace chainfall::solver {

/// Both lists are proved for play on a settled board. A swap whose search gave up is in neither.
struct FirstMoves {
    std::vector<Swap> winning; ///< A win is left after each.
    std::vector<Swap> luring; ///< Each clears something, and leaves no win.
    bool isComplete = true;
};

/// For wins that take at most so many moves in all.
FirstMoves firstMovesOf(const Level& level, int moves, const Budget& budget);

} // namespace chainfall::solver
