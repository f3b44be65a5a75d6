#pragma once

#include "model/cascade/board.h"

namespace chainfall::cascade {

/// The tiles that are in runs of three or more.
struct Runs {
    CellSet across;
    CellSet down;
    CellSet all;
};

Runs findRuns(const Board& board);

/// The runs, widened by line clears, blasts and shiny tiles.
CellSet tilesToRemove(const Board& board, const Runs& runs, const CascadeOptions& options);

/// Whether tilesToRemove() can never add to the runs, however these tiles are arranged.
bool onlyRunsClear(const Board& board, const CascadeOptions& options);

/// Whether swapping two tiles of a board without runs would make one.
bool linesUp(const Board& board, Swap swap);

/// Whether a tile of this colour in this cell would be in a run with the tiles around it.
bool wouldBeInRun(const Board& board, Cell cell, Color color);

} // namespace chainfall::cascade
