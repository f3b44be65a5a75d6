#include "view/board/frame.h"

namespace chainfall {
namespace {

constexpr qreal groundMargin = 0.5;

void paintLanes(QPainter& painter, const Level& level)
{
    const bool isWell = level.rules == RuleSet::Stack;
    const QRectF cells = shownCellsOf(level);
    for (const Cell cell : playAreaOf(level)) {
        if (isWell && cell.row == 0 && cell.column % 2 == 0) {
            painter.fillRect(QRectF(cell.column, cells.top(), 1, cells.height()), theme().lane);
        } else if (!isWell && (cell.row + cell.column) % 2 == 0) {
            painter.fillRect(rectOf(cell), theme().lane);
        }
    }
}

/// A glowing rim, and heat that comes down from the top of the well.
void paintHeat(QPainter& painter, const QRectF& cells)
{
    const QRectF rim = cells.adjusted(-0.22, -0.22, 0.22, 0.22);
    const QColor heat = theme().shadesOf(Color::Red).main;
    QLinearGradient fall(rim.topLeft(), rim.topLeft() + QPointF(0, 4));
    fall.setStops({{0, faded(heat, 0.42)}, {1, faded(heat, 0)}});
    fillRounded(painter, rim, 0.42, fall);
    for (const qreal width : {0.4, 0.3, 0.2}) {
        strokeRounded(painter, rim, 0.42, QPen(faded(heat, 0.16), width));
    }
    strokeRounded(painter, rim, 0.42, QPen(theme().shadesOf(Color::Red).light, 0.08));
}

} // namespace

QRectF shownCellsOf(const Level& level)
{
    return rectOf(playAreaOf(level)).adjusted(0, 0, 0, level.rise ? 0.45 : 0);
}

void paintGround(CellPainter& painter, const Frame& frame)
{
    const Level& level = frame.game.level();
    const QRectF cells = shownCellsOf(level);
    const QRectF box = cells.adjusted(-groundMargin, -groundMargin, groundMargin, groundMargin);
    const QString name =
        QStringLiteral("ground%1,%2").arg(static_cast<int>(level.rules)).arg(cells.width());
    drawCached(painter.painter(), name, box, [&](QPainter& own) {
        CellPainter(own).frame(cells, theme().frame);
        paintLanes(own, level);
    });
    if (const qreal warmth = frame.effects.warmth(); warmth > 0) {
        painter.painter().setOpacity(warmth);
        drawCached(painter.painter(), QStringLiteral("heat"), box,
                   [&](QPainter& own) { paintHeat(own, cells); });
    }
}

} // namespace chainfall
