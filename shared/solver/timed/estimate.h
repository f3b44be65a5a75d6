#pragma once

#include "solver/timed/timeline.h"

namespace chainfall::solver::timed {

/// The estimate for work of about one swap.
inline constexpr int oneSwap = 6;

/// A guess at the work that is left until the goal is met. It is no bound, only an order to try.
int estimate(const Aftermath& aftermath);

/// Whether the goal is to clear everything, and one or two blocks of a colour are sure to be left.
bool strandsBlocks(const Game& game);

} // namespace chainfall::solver::timed
