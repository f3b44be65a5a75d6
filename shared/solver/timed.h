#pragma once

#include "solver/solve.h"

namespace chainfall::solver {

/// Looks for a win that may swap while things move. The solution's ticks count from tick 1 of the
/// game, and it need not be the shortest. Finding none proves nothing, so it is `Unknown`.
/// Every move has a tick, none is refused, and a level that starts with its first swap has that at
/// tick 1. It uses one thread, and does not count solutions.
Result solveTimed(const Game& game, const Options& options = {});

} // namespace chainfall::solver
