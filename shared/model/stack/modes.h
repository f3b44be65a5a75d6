#pragma once

// The Stack modes that need no author. A mode is data: each is just a level.

#include "model/level.h"

namespace chainfall::stack {

inline constexpr int timeAttackSeconds = 120;

/// A random stack that rises ever faster until it tops out. It starts with a countdown.
Level endlessLevel(int tempo);

/// Endless for two minutes. It has no goal, so it ends as lost, with `Loss::OutOfTime`.
Level timeAttackLevel(int tempo);

/// One side of a duel. Both sides get the same rows, so both use the colours of the slower tempo.
Level versusLevel(int tempo, int rivalTempo);

} // namespace chainfall::stack
