#pragma once

// What acorns and ivy do between clearing steps, and what is left of the pieces.

#include "model/cascade/board.h"
#include "model/step.h"

namespace chainfall::cascade {

/// The lowest cell that a column has; none if it is all holes.
std::optional<Cell> floorOf(const Board& board, int column);

CellSet acornsOnFloor(const Board& board);

/// The tile that ivy takes after a move that removed none.
std::optional<Cell> nextIvyCell(const Board& board);

Remains remainsOn(const Board& board);

} // namespace chainfall::cascade
