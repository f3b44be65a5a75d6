#pragma once

// The small signs of progress that the lists share.

#include "game/data/pack_summary.h"

#include <QPainter>

namespace chainfall::game {

/// A tick or a star on a dark disc, and nothing for no mark.
void drawMark(QPainter& painter, QPointF center, Mark mark);
/// The sign of a game that waits to be resumed.
void drawResumeMark(QPainter& painter, QPointF center);
/// A bar, "3 / 17", and the number of stars.
void drawProgress(QPainter& painter, const QRectF& line, PackSummary::Count count, int size);

} // namespace chainfall::game
