#pragma once

// What the solver draws over the board. All of it keeps to the cells' edges, clear of their
// symbols.

#include "editor/document/workbench.h"
#include "view/art/cell_painter.h"

namespace chainfall::editor {

/// A longer solution shows only its next move.
inline constexpr int mostMovesDrawn = 8;

/// The moves from `first` on as numbered arrows: all of them, or only that one.
void paintMoves(CellPainter& painter, const Moves& moves, int first, bool drawsAll);
void paintStill(CellPainter& painter, const solver::Still& still);
void paintMarks(CellPainter& painter, const BoardMarks& marks);
void paintPins(CellPainter& painter, const CellSet& pinned);

} // namespace chainfall::editor
