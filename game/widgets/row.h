#pragma once

#include "view/ui/panel.h"

namespace chainfall::game {

/// The card of a chooser, slider or switch, with its focus and with its accessible name as the
/// label. `value` is the part on the right that is left to the widget.
void paintRow(QPainter& painter, const QWidget& row, const QRectF& value);

/// The right of a row that was placed on a page, in design units.
QRectF rightOfRow(const QWidget& row, qreal share);

} // namespace chainfall::game
