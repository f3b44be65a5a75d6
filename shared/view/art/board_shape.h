#pragma once

// The outline of a board with holes, in the scene's coordinates.

#include "model/level.h"

#include <QPainterPath>

namespace chainfall {

/// The cells of a Cascade level that are no holes; none if it has no hole.
std::optional<CellSet> shapeOf(const Level& level);

/// It keeps a margin from the cells, and has round corners.
QPainterPath outlineOf(const CellSet& cells, qreal margin);

} // namespace chainfall
