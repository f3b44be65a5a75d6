#pragma once

#include "model/level.h"

namespace chainfall::solver {

/// One picture of a solution under way.
struct Still {
    Level board;
    int movesMade = 0;
    /// Which match since the last move it shows, from 1. With 0, the next move is about to be made.
    int match = 0;
    int chain = 0; ///< Of that match.
    CellSet clearing = {};
};

/// The board before each move and after the last, and between them at each match of a move that
/// makes more than one. The first is the level's start.
std::vector<Still> stillsOf(const Level& level, const Moves& moves);

} // namespace chainfall::solver
