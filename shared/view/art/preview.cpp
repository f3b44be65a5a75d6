#include "view/art/preview.h"

#include "model/position.h"
#include "view/art/cell_painter.h"

namespace chainfall {

void paintPreview(QPainter& painter, const QRectF& box, const Level& level,
                  std::optional<Cell> marked)
{
    CellSet cells;
    if (marked) {
        cells.insert(*marked);
    }
    paintMarkedPreview(painter, box, level, cells);
}

void paintMarkedPreview(QPainter& painter, const QRectF& box, const Level& level,
                        const CellSet& marked)
{
    if (startsAtRandom(level)) {
        paintPreview(painter, box, levelFromPosition(Game(level, level.seed.value_or(1))));
        return;
    }
    const Area area = playAreaOf(level);
    const qreal padding = box.width() * 0.06;
    const QRectF room = box.adjusted(padding, padding, -padding, -padding);
    int rows = heightOf(level);
    marked.forEach([&](Cell cell) { rows = std::max(rows, cell.row + 1); });
    const QSizeF cells(area.width, std::clamp(rows, 1, area.height));
    const qreal cell = cellSizeToFit(cells, room.size(), painter.deviceTransform().m11());
    const bool isWell = level.rules == RuleSet::Stack;

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, box, padding * 1.4, theme().well);
    painter.setClipRect(box, Qt::IntersectClip);
    painter.translate(room.center().x() - cell * cells.width() / 2,
                      isWell ? room.bottom() : room.center().y() + cell * cells.height() / 2);
    painter.scale(cell, cell);
    if (const std::optional<CellSet> shape = shapeOf(level)) {
        painter.fillPath(outlineOf(*shape, 0.1), theme().solidCard);
    }
    CellPainter(painter).authoredBoard(level);
    marked.forEach(
        [&](Cell each) { strokeRounded(painter, rectOf(each), 0.2, QPen(theme().text, 0.16)); });
    painter.restore();
}

} // namespace chainfall
