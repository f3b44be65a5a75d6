#pragma once

#include "editor/document/workbench.h"

#include <QPointF>
#include <QRectF>

namespace chainfall::editor {

/// One use of a tool, from press to release: it is told each cell that it reaches, the first
/// included, and is one undo step.
using Stroke = std::function<void(Cell)>;

/// The points by which a slab is resized.
std::array<QPointF, 4> handlesOf(const QRectF& slab);
/// The slab that shows its handles while the pointer is at a point.
std::optional<int> slabUnder(const Workbench& bench, QPointF point);
/// The corner cell of the slab whose handle is under a point.
std::optional<Cell> handleAt(const Workbench& bench, QPointF point);

/// `point` is in cell coordinates. The stroke may be empty.
Stroke startStroke(Workbench& bench, Tool tool, QPointF point);

/// A stroke that calls `edit` for each cell on its way, even those that a quick hand jumps over.
Stroke freehandStroke(Document& document, const QString& name,
                      std::function<void(Level&, Cell)> edit);

} // namespace chainfall::editor
