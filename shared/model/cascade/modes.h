#pragma once

// The endless Cascade modes. A mode is data: each is just levels.

#include "model/level.h"

namespace chainfall::cascade {

/// No clock and no goal: score until no move is left.
Level classicLevel();

/// Score as much as can be in so many moves, with runs that leave powers.
Level powersLevel();

/// Reach the score before the clock runs out. Levels count from 1, and each starts from score 0.
Level rushLevel(int number);

} // namespace chainfall::cascade
