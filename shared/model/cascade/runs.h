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

/// The cells of the runs, and those that line clears and blasts add.
CellSet runsWithExtras(const Board& board, const Runs& runs, const CascadeOptions& options);

/// The tiles that the runs remove, with all that they set off.
CellSet tilesToRemove(const Board& board, const Runs& runs, const CascadeOptions& options);

/// Whether no tile can ever go but in a run, however these tiles are arranged.
bool onlyRunsClear(const Board& board, const CascadeOptions& options);

/// Whether swapping two tiles of a board without runs would make one.
bool linesUp(const Board& board, Swap swap);

/// Whether a tile of this colour in this cell would be in a run with the tiles around it.
bool wouldBeInRun(const Board& board, Cell cell, Color color);

} // namespace chainfall::cascade
