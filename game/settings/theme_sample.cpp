#include "game/settings/theme_sample.h"

#include "view/art/cell_painter.h"

namespace chainfall::game {

void paintThemeSample(QPainter& painter, const QRectF& box)
{
    constexpr int kinds = colorCount - 1;
    constexpr int rows = 3;
    const qreal cell =
        cellSizeToFit({kinds + 0.7, rows + 0.7}, box.size(), painter.deviceTransform().m11());
    painter.save();
    fillRounded(painter, box, 16, theme().well);
    strokeRounded(painter, box.adjusted(1, 1, -1, -1), 15, QPen(theme().frame, 2));
    painter.translate(box.center() + QPointF(-kinds, rows) * cell / 2);
    painter.scale(cell, cell);
    CellPainter cells(painter);
    for (int column = 0; column < kinds; ++column) {
        cells.block(rectOf(Cell{column, 0}), {static_cast<Color>(1 + column)});
        cells.block(rectOf(Cell{column, 1}), {static_cast<Color>(1 + (column + 3) % 7)});
    }
    cells.slab(rectOf(Area{{0, 2}, 4, 1}), SlabKind::Plain);
    cells.slab(rectOf(Area{{kinds - 4, 2}, 4, 1}), SlabKind::Metal);
    painter.restore();
}

} // namespace chainfall::game
