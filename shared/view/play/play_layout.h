#pragma once

#include "view/ui/panel.h"

namespace chainfall {

/// Where the parts of the play view go, in design units.
struct PlayLayout {
    Page page;
    bool upright = false;
    QRectF goal = {};
    QRectF board = {};
    QRectF status = {};
    QRectF banner = {}; ///< Its height is up to its content.
    QList<QRectF> buttons = {};
};

/// Puts the panels beside the board or, if the board is larger that way, above and below it.
PlayLayout layOutPlay(const QWidget& window, QSizeF boardCells, qreal statusHeight,
                      int buttonCount);

} // namespace chainfall
