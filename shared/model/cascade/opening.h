#pragma once

#include "model/cascade/tile_supply.h"

namespace chainfall::cascade {

/// The board on which a game begins. Where that is possible, its random tiles are drawn so that it
/// comes to rest with no run and a move, if it is refilled calmly.
Board openingBoard(const Level& level, TileSupply& supply);

} // namespace chainfall::cascade
