#pragma once

// Cascade's pieces, each known by its shape alone. All is drawn in units of one cell.

#include "model/tile.h"

#include <QPainter>

namespace chainfall {

/// A prism, an acorn, a crate, ivy or the mark of a hole.
void paintPiece(QPainter& painter, Color piece);

/// These two go over a tile, and leave its symbol free.
void paintPowerMark(QPainter& painter, Power power);
void paintLock(QPainter& painter);

void paintJelly(QPainter& painter, int layers);

} // namespace chainfall
