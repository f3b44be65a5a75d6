#pragma once

#include "solver/solve.h"

namespace chainfall::solver {

/// The moves that came nearest to a goal. Others may come nearer.
struct ClosestAttempt {
    Moves moves;
    std::vector<GoalPart> missed;
    BoardFacts left;
};

/// Tries the level on a settled board, within its limit, and follows the most promising positions.
/// Nothing if no move brings the goal any nearer.
std::optional<ClosestAttempt> closestAttemptAt(const Level& level, const Budget& budget);

} // namespace chainfall::solver
