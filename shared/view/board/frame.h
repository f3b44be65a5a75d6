#pragma once

// Each layer of the board is drawn from one of these.

#include "play/swap_window.h"
#include "view/art/shown_area.h"
#include "view/board/effects.h"
#include "view/input/controls.h"

namespace chainfall {

/// A drag from one cell to another or, if they are the same, a tap.
struct Gesture {
    static constexpr int ticksForOne = 100;
    static constexpr int ticksForAll = 3 * ticksForOne; ///< Then the hand stands still.

    Cell from;
    Cell to;

    bool operator==(const Gesture&) const = default;
};

/// What a hint or a demonstration points at.
struct Highlight {
    std::optional<int> row = {};
    std::optional<Swap> swap = {};
    std::optional<Gesture> gesture = {};
    std::optional<SwapWindow> window = {};
    std::optional<Swap> mistake = {};

    bool operator==(const Highlight&) const = default;
};

struct Frame {
    const Game& game;
    const Effects& effects;
    Pointing pointing;
    Highlight highlight;
    qreal fraction = 1; ///< How much of the next tick has passed.
    bool concealed = false; ///< Paused against the clock: the board must not be studied.
    bool isHeld = false; ///< Time stands still until the player does something.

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
/// The warning before topping out, the stop clock, and the cue for a swap.
void paintGauges(CellPainter& painter, const Frame& frame);

/// The cells that a level shows: with a rising stack, some of the waiting row too, so that it can
/// be clicked.
QRectF shownCellsOf(const Level& level);

void paintStackPieces(CellPainter& painter, const Frame& frame);
void paintCascadePieces(CellPainter& painter, const Frame& frame);
/// The sweeps, bursts and rays of the powers that fire. `progress` goes from 0 to 1.
void paintPowerShow(CellPainter& painter, const cascade::Rules& rules, qreal progress);

/// The cursor, the selection, the held swap and any highlight.
void paintOverlay(CellPainter& painter, const Frame& frame);
void paintGesture(CellPainter& painter, const Frame& frame);
/// The seconds to the start or, while time is held, how to go on.
void paintCountdown(CellPainter& painter, const Frame& frame);

} // namespace chainfall
