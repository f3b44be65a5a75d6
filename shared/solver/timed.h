#pragma once

#include "solver/solve.h"

namespace chainfall::solver {

/// Looks for a win that may swap while things move. The solution's ticks count from tick 1 of the
/// game, and it need not be the shortest. Finding none proves nothing, so it is `Unknown`.
Result solveTimed(const Game& game, const Options& options = {});

} // namespace chainfall::solver
