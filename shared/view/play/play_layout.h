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
    QRectF tray = {};
};

inline constexpr qreal uprightGoalWidth = 308;

struct PanelHeights {
    qreal status = 0;
    qreal uprightGoal = 0;
    qreal tray = 0; ///< Above the board.
};

/// Puts the panels beside the board or, if the board is larger that way, above and below it.
PlayLayout layOutPlay(const QWidget& window, QSizeF boardCells, PanelHeights heights,
                      int buttonCount);

} // namespace chainfall
