#pragma once

#include "model/level.h"

#include <QPainter>

namespace chainfall {

/// A small picture of a level's board, standing at the bottom of a box.
/// A random board is shown as one that it might be.
void paintPreview(QPainter& painter, const QRectF& box, const Level& level,
                  std::optional<Cell> marked = {});
void paintMarkedPreview(QPainter& painter, const QRectF& box, const Level& level,
                        const CellSet& marked);

} // namespace chainfall
