#pragma once

// Scene coordinates are cells: x is the column, and y goes down from the floor at 0, so that row 1
// lies between y = -1 and y = 0.

#include "view/art/block_art.h"
#include "view/art/board_shape.h"
#include "view/art/shapes.h"
#include "view/art/sprite.h"
#include "view/art/text.h"

namespace chainfall {

QRectF rectOf(Area area);
inline QRectF rectOf(Cell cell)
{
    return rectOf(Area{cell});
}
inline QRectF rectOf(Swap swap)
{
    return rectOf(Area::spanning(swap.first, swap.second));
}
Cell cellAt(QPointF point);
QRectF scaledAboutCenter(const QRectF& box, qreal factor);

/// The side of a cell in widget pixels, as large as fits, and a whole number of device pixels.
qreal cellSizeToFit(QSizeF cells, QSizeF room, qreal pixelRatio);

/// Draws in cell coordinates, with sprites at the device's own resolution so that they stay sharp.
class CellPainter {
public:
    /// The painter's transform must already map cells to the device.
    explicit CellPainter(QPainter& painter);

    QPainter& painter() { return painter_; }

    /// On a level with jelly, tiles are drawn smaller from now on, so that it shows around them.
    void suit(const Level& level);

    /// Only the part between two shares of its width.
    void jelly(const QRectF& box, int layers, qreal from = 0, qreal to = 1);
    void tile(const QRectF& box, Tile tile, TileLight light = TileLight::Normal, qreal opacity = 1);
    void block(const QRectF& box, const BlockLook& look, qreal opacity = 1)
    {
        tile(box, look.tile(), look.light, opacity);
    }
    /// A block drawn small, as a slab shows what it hides.
    void hiddenBlock(const QRectF& cell, Color color);
    void slab(const QRectF& box, SlabKind kind, bool bright = false);
    /// The jelly, blocks, slabs and hidden blocks of a level as its author placed them.
    void authoredBoard(const Level& level);

    void dot(QPointF center, qreal radius, const QColor& color);
    /// The faint mark of an empty cell.
    void socket(Cell cell, qreal strength);
    /// The ground and rim around the cells.
    void frame(const QRectF& cells, const QColor& rim);
    /// The same for a level's play area, round any holes.
    void frame(const Level& level, const QRectF& cells, const QColor& rim);
    /// The style's size is in hundredths of a cell.
    void text(const QRectF& box, const QString& text, const TextStyle& style);
    /// A numbered disc between the two cells of a swap.
    void swapMark(QPointF center, const QString& label);

private:
    QPainter& painter_;
    int cellPixels_;
    int tilePixels_;
};

} // namespace chainfall
