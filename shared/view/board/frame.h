#pragma once

// Each layer of the board is drawn from one of these.

#include "view/board/effects.h"
#include "view/input/controls.h"

namespace chainfall {

/// What a hint or a demonstration points at.
struct Highlight {
    std::optional<int> row = {};
    std::optional<Swap> swap = {};

    bool operator==(const Highlight&) const = default;
};

struct Frame {
    const Game& game;
    const Effects& effects;
    Pointing pointing;
    Highlight highlight;
    qreal fraction = 1; ///< How much of the next tick has passed.
    bool concealed = false; ///< Paused against the clock: the board must not be studied.

    bool isLifted(Cell cell) const { return pointing.lift && pointing.lift->cell == cell; }
    QRectF liftedBox() const
    {
        return scaledAboutCenter(QRectF(pointing.lift->center - QPointF(0.5, 0.5), QSizeF(1, 1)),
                                 pointing.lift->size);
    }
};

/// How far the whole stack stands above its cells, on the way to the next row.
qreal riseOffsetOf(const Game& game);

/// How far a column that is in danger has hopped, in cells.
qreal bounceOf(const Frame& frame, int column);
/// The warning before topping out, and the stop clock.
void paintGauges(CellPainter& painter, const Frame& frame);

/// The cells that a level shows: with a rising stack, some of the waiting row too, so that it can
/// be clicked.
QRectF shownCellsOf(const Level& level);

void paintStackPieces(CellPainter& painter, const Frame& frame);
void paintCascadePieces(CellPainter& painter, const Frame& frame);

/// The cursor, the selection, the held swap and any highlight.
void paintOverlay(CellPainter& painter, const Frame& frame);
void paintCountdown(CellPainter& painter, const Frame& frame);

} // namespace chainfall
