#include "view/art/preview.h"

#include "model/position.h"
#include "view/art/cell_painter.h"

namespace chainfall {

void paintPreview(QPainter& painter, const QRectF& box, const Level& level,
                  std::optional<Cell> marked)
{
    if (!level.board) {
        paintPreview(painter, box, levelFromPosition(Game(level, level.seed.value_or(1))));
        return;
    }
    const Area area = playAreaOf(level);
    const qreal padding = box.width() * 0.06;
    const QRectF room = box.adjusted(padding, padding, -padding, -padding);
    const QSizeF cells(area.width, std::clamp(heightOf(level), 1, area.height));
    const qreal cell = cellSizeToFit(cells, room.size(), painter.deviceTransform().m11());
    const bool isWell = level.rules == RuleSet::Stack;

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    fillRounded(painter, box, padding * 1.4, theme().well);
    painter.setClipRect(box, Qt::IntersectClip);
    painter.translate(room.center().x() - cell * cells.width() / 2,
                      isWell ? room.bottom() : room.center().y() + cell * cells.height() / 2);
    painter.scale(cell, cell);
    CellPainter(painter).authoredBoard(level);
    if (marked) {
        strokeRounded(painter, rectOf(*marked), 0.2, QPen(theme().text, 0.18));
    }
    painter.restore();
}

} // namespace chainfall
