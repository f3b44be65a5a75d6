#pragma once

#include "model/game.h"

namespace chainfall {

/// A level that starts where a game now stands, with the moves, rows and attacks that it has left.
/// Blocks in motion are put at rest in their cells, and those that are clearing are left out.
/// It has no id and no solution.
Level levelFromPosition(const Game& game);

} // namespace chainfall
