#include "view/art/board_shape.h"

#include <QTransform>

namespace chainfall {
namespace {

/// Right, up, left and down, in columns and rows.
constexpr std::array<QPoint, 4> sides{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

Cell stepFrom(Cell cell, QPoint way)
{
    return {cell.column + way.x(), cell.row + way.y()};
}

/// Walks along the cells' open sides, with the cells on its left, until it is where it began.
QPainterPath loopFrom(const CellSet& cells, Cell cell, std::size_t side, qreal margin,
                      std::array<CellSet, sides.size()>& walked)
{
    QPainterPath loop;
    while (!walked.at(side).contains(cell)) {
        walked.at(side).insert(cell);
        const QPoint out = sides.at(side);
        const QPoint on = sides.at((side + 1) % sides.size());
        const bool turnsLeft = !cells.contains(stepFrom(cell, on));
        if (!turnsLeft && !cells.contains(stepFrom(cell, on + out))) {
            cell = stepFrom(cell, on);
            continue;
        }
        const QPointF corner = QPointF(cell.column + 0.5, cell.row + 0.5)
                               + QPointF(out) * (0.5 + margin)
                               + QPointF(on) * (0.5 + (turnsLeft ? margin : -margin));
        const qreal radius = turnsLeft ? 0.22 + margin : 0.3 - margin;
        const QPointF start = corner - QPointF(on) * radius;
        loop.elementCount() == 0 ? loop.moveTo(start) : loop.lineTo(start);
        loop.quadTo(corner, corner + QPointF(out) * (turnsLeft ? -radius : radius));
        cell = turnsLeft ? cell : stepFrom(cell, on + out);
        side = (side + (turnsLeft ? 1 : sides.size() - 1)) % sides.size();
    }
    loop.closeSubpath();
    return loop;
}

} // namespace

std::optional<CellSet> shapeOf(const Level& level)
{
    if (!level.board || level.board->count(Color::Hole) == 0) {
        return std::nullopt;
    }
    return cellsWhere(playAreaOf(level),
                      [&](Cell cell) { return level.board->at(cell) != Color::Hole; });
}

QPainterPath outlineOf(const CellSet& cells, qreal margin)
{
    QPainterPath outline;
    outline.setFillRule(Qt::WindingFill);
    std::array<CellSet, sides.size()> walked;
    cells.forEach([&](Cell cell) {
        // Every loop has some side that is open to the right.
        if (!cells.contains(cell.right()) && !walked.front().contains(cell)) {
            outline.addPath(loopFrom(cells, cell, 0, margin, walked));
        }
    });
    return QTransform::fromScale(1, -1).map(outline);
}

} // namespace chainfall
