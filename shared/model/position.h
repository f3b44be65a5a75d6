#pragma once

#include "model/game.h"

namespace chainfall {

/// A level that starts where a game now stands, with the moves, rows and attacks that it has left.
/// Blocks in motion are put at rest in their cells, and those that are clearing are left out.
/// It has no id and no solution.
Level levelFromPosition(const Game& game);

/// The same for the position after some moves, even if they are over the limit. The board has come
/// to rest, unless the last move is timed.
Level levelAfter(Level level, const Moves& moves);

} // namespace chainfall
