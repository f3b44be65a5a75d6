#pragma once

#include <QPainter>

namespace chainfall::game {

/// Every kind of block and slab, in a well that fills the box.
void paintThemeSample(QPainter& painter, const QRectF& box);

} // namespace chainfall::game
