#pragma once

#include "model/cascade/tile_supply.h"

namespace chainfall::cascade {

/// Whether a swap on a settled board stands. The supply is needed because a swap into an empty
/// cell lets tiles fall, and enter, before runs are looked for.
bool stands(const Board& board, const TileSupply& supply, const Level& level, Swap swap);

bool hasMove(const Board& board, const TileSupply& supply, const Level& level);

/// A shuffle leaves fixed things and acorns where they are.
bool isShuffled(const Tile& tile);

/// Rearranges those tiles, within the cells that they fill, so that there is no run and a move.
/// The work is bounded. If it finds no such board, it leaves the board alone and returns false.
bool shuffle(Board& board, TileSupply& supply, const Level& level);

} // namespace chainfall::cascade
