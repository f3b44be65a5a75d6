#pragma once

#include "solver/allowance.h"
#include "solver/solve.h"

namespace chainfall::solver::timed {

/// A best-first search for timed moves that win a Stack game from where it stands.
/// The game must have begun, unless it waits for its first swap.
std::optional<Moves> search(const Game& start, const Options& options, Allowance& allowance);

} // namespace chainfall::solver::timed
