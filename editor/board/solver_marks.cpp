#include "editor/board/solver_marks.h"

namespace chainfall::editor {
namespace {

/// A double arrow across the line between two cells, along their lower or left edge.
void paintArrow(CellPainter& painter, Swap swap, const QString& label, const QColor& color)
{
    constexpr qreal aside = 0.36;
    constexpr qreal shaft = 0.115;
    constexpr qreal head = 0.2;
    const qreal neck = 0.1 + 0.055 * static_cast<qreal>(label.size());
    const qreal tip = neck + 0.19;
    const QPointF center =
        rectOf(swap).center() + (swap.isSideways() ? QPointF(0, aside) : QPointF(-aside, 0));
    const QPolygonF outline{{-tip, 0},      {-neck, -head}, {-neck, -shaft}, {neck, -shaft},
                            {neck, -head},  {tip, 0},       {neck, head},    {neck, shaft},
                            {-neck, shaft}, {-neck, head}};
    QTransform place = QTransform::fromTranslate(center.x(), center.y());
    place.rotate(swap.isSideways() ? 0 : 90);
    painter.painter().setPen(QPen(theme().well, 0.04, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.painter().setBrush(color);
    painter.painter().drawPolygon(place.map(outline));
    painter.text({center - QPointF(0.6, 0.2), QSizeF(1.2, 0.4)}, label,
                 {25, QFont::Bold, theme().well, Qt::AlignCenter});
}

void paintBadge(CellPainter& painter, Cell cell, const QString& label, const QColor& color)
{
    constexpr qreal radius = 0.18;
    const QPointF center = rectOf(cell).topLeft() + QPointF(0.2, 0.2);
    fillCircle(painter.painter(), center, radius + 0.035, theme().well);
    fillCircle(painter.painter(), center, radius, color);
    painter.text({center - QPointF(0.3, 0.3), QSizeF(0.6, 0.6)}, label,
                 {26, QFont::Bold, theme().well, Qt::AlignCenter});
}

void paintRing(CellPainter& painter, Cell cell, const QColor& color)
{
    const QRectF box = scaledAboutCenter(rectOf(cell), 0.95);
    strokeRounded(painter.painter(), box, 0.19, QPen(theme().well, 0.13));
    strokeRounded(painter.painter(), box, 0.19, QPen(color, 0.075));
}

} // namespace

/// Moves at the same place share an arrow.
void paintMoves(CellPainter& painter, const Moves& moves, int first, bool drawsAll)
{
    const auto end = static_cast<int>(
        drawsAll ? std::ssize(moves) : std::min<std::ptrdiff_t>(first + 1, std::ssize(moves)));
    for (int index = first; index < end; ++index) {
        QStringList numbers;
        for (int other = first; other < end; ++other) {
            if (moves[other].swap == moves[index].swap) {
                numbers << QString::number(other + 1);
            }
        }
        if (const auto swap = moves[index].swap) {
            paintArrow(painter, *swap, numbers.join(u','), theme().text);
        }
    }
}

void paintStill(CellPainter& painter, const solver::Still& still)
{
    still.clearing.forEach([&](Cell cell) {
        paintRing(painter, cell, theme().text);
        if (still.chain > 0) {
            paintBadge(painter, cell, QString::number(still.chain), theme().gold);
        }
    });
}

void paintMarks(CellPainter& painter, const BoardMarks& marks)
{
    for (const Cell cell : marks.ringed) {
        paintRing(painter, cell, theme().gold);
    }
    for (const auto& [cell, link] : marks.links) {
        paintBadge(painter, cell, QString::number(link), link > 1 ? theme().gold : theme().text);
    }
    for (const Swap swap : marks.luring) {
        paintArrow(painter, swap, QStringLiteral("×"), theme().bad);
    }
    for (const Swap swap : marks.winning) {
        paintArrow(painter, swap, QStringLiteral("✓"), theme().good);
    }
}

void paintPins(CellPainter& painter, const CellSet& pinned)
{
    pinned.forEach([&](Cell cell) {
        const QPointF head = rectOf(cell).topRight() + QPointF(-0.17, 0.17);
        const QLineF needle(head, head + QPointF(-0.2, 0.2));
        for (const auto& [color, spare] :
             {std::pair(theme().well, 0.04), std::pair(theme().text, 0.0)}) {
            painter.painter().setPen(QPen(color, 0.05 + 2 * spare, Qt::SolidLine, Qt::RoundCap));
            painter.painter().drawLine(needle);
            fillCircle(painter.painter(), head, 0.11 + spare, color);
        }
    });
}

} // namespace chainfall::editor
