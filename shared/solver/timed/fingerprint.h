#pragma once

// Hashes of a Stack game, from fine to coarse. A collision can only make the search miss a win.

#include "model/game.h"

namespace chainfall::solver::timed {

using Fingerprint = std::uint64_t;

/// What decides how play can go on: the blocks with their motions and timers, and the progress.
Fingerprint stateOf(const Game& game);

/// Where the blocks and slabs are and what they are doing, but not for how much longer.
Fingerprint sceneOf(const Game& game);

/// What each row holds, in any order. Sideways swaps that drop and clear nothing leave it alone.
Fingerprint familyOf(const Game& game);

} // namespace chainfall::solver::timed
