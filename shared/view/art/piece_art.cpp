#include "view/art/piece_art.h"

#include "view/art/shapes.h"
#include "view/art/sprite.h"

#include <QPainterPath>

namespace chainfall {
namespace {

QPen roundPen(const QColor& color, qreal width)
{
    return {color, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

/// Paints the same thing several times, turned about the middle of the cell, which is at the
/// origin.
template <typename Paint>
void paintAround(QPainter& painter, int times, qreal firstDegrees, Paint paint)
{
    for (int turn = 0; turn < times; ++turn) {
        painter.save();
        painter.translate(0.5, 0.5);
        painter.rotate(firstDegrees + 360.0 * turn / times);
        paint(turn);
        painter.restore();
    }
}

void paintBrace(QPainter& painter, const QLineF& line)
{
    painter.setPen(QPen(theme().wood.dark, 0.19, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line);
    painter.setPen(QPen(theme().wood.light, 0.13, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(line);
}

/// Bare planks, then a cross of braces, then iron corners.
void paintCrate(QPainter& painter, int layers)
{
    const Shades& wood = theme().wood;
    const QRectF inside(0.15, 0.15, 0.7, 0.7);
    fillRounded(painter, {0.02, 0.02, 0.96, 0.96}, 0.06, wood.dark);
    fillRounded(painter, {0.05, 0.05, 0.9, 0.9}, 0.04, wood.light);
    painter.fillRect(inside, wood.main);
    painter.setPen(QPen(wood.dark, 0.03));
    for (const qreal y : {0.383, 0.617}) {
        painter.drawLine(QLineF(inside.left(), y, inside.right(), y));
    }
    painter.setClipRect(inside);
    if (layers >= 2) {
        paintBrace(painter, {0.1, 0.1, 0.9, 0.9});
        paintBrace(painter, {0.1, 0.9, 0.9, 0.1});
    }
    painter.setClipping(false);
    strokeRounded(painter, inside, 0, QPen(wood.dark, 0.03));
    paintAround(painter, layers >= 3 ? 4 : 0, 0, [&](int /*corner*/) {
        const Shades& iron = theme().plainSlab;
        painter.setPen(roundPen(iron.dark, 0.03));
        painter.setBrush(iron.main);
        painter.drawPolygon(
            QPolygonF{{0.47, 0.47}, {0.08, 0.47}, {0.08, 0.3}, {0.3, 0.08}, {0.47, 0.08}});
        fillCircle(painter, {0.33, 0.33}, 0.05, theme().metalSlab.light);
    });
}

void paintIvyLeaf(QPainter& painter, qreal length, const QColor& color)
{
    QPainterPath leaf({0, 0});
    leaf.cubicTo(QPointF(0.62, -0.25) * length, QPointF(0.3, -0.78) * length, {0, -length});
    leaf.cubicTo(QPointF(-0.3, -0.78) * length, QPointF(-0.62, -0.25) * length, {0, 0});
    painter.setPen(roundPen(theme().ivy.dark, 0.03));
    painter.setBrush(color);
    painter.drawPath(leaf);
    painter.drawLine(QLineF(0, 0, 0, -0.7 * length));
}

void paintIvy(QPainter& painter)
{
    const Shades& ivy = theme().ivy;
    fillRounded(painter, {0.08, 0.08, 0.84, 0.84}, 0.25, ivy.dark);
    paintAround(painter, 4, 45, [&](int /*leaf*/) { paintIvyLeaf(painter, 0.66, ivy.main); });
    paintAround(painter, 4, 0, [&](int /*leaf*/) { paintIvyLeaf(painter, 0.47, ivy.light); });
    fillCircle(painter, {0.5, 0.5}, 0.07, ivy.dark);
}

void paintAcorn(QPainter& painter)
{
    const Shades& wood = theme().wood;
    QPainterPath nut({0.2, 0.42});
    nut.cubicTo(0.18, 0.72, 0.36, 0.86, 0.5, 0.96);
    nut.cubicTo(0.64, 0.86, 0.82, 0.72, 0.8, 0.42);
    QPainterPath cap({0.11, 0.45});
    cap.cubicTo(0.09, 0.08, 0.91, 0.08, 0.89, 0.45);
    cap.quadTo(0.5, 0.55, 0.11, 0.45);
    painter.strokePath(nut | cap, roundPen(faded(Qt::white, 0.85), 0.075));
    painter.setPen(roundPen(wood.main, 0.08));
    painter.drawLine(QLineF(0.5, 0.2, 0.56, 0.06));
    painter.setPen(roundPen(wood.dark, 0.03));
    painter.setBrush(shading({0, 0.45, 1, 0.6}, wood.light, wood.main));
    painter.drawPath(nut);
    painter.fillPath(cap, wood.dark);
    for (int scale = 0; scale < 7; ++scale) {
        fillCircle(painter, {0.245 + 0.085 * scale, scale % 2 == 0 ? 0.39 : 0.28}, 0.034,
                   wood.main);
    }
    painter.setPen(roundPen(faded(Qt::white, 0.6), 0.05));
    painter.drawLine(QLineF(0.32, 0.58, 0.37, 0.71));
}

/// A gem with a facet in each colour.
void paintPrism(QPainter& painter)
{
    static constexpr std::array colors{Color::Red,  Color::Yellow, Color::Green,
                                       Color::Cyan, Color::Blue,   Color::Purple};
    paintAround(painter, colors.size(), 30, [&](int facet) {
        painter.setPen(roundPen(theme().text, 0.04));
        painter.setBrush(theme().shadesOf(colors.at(facet)).main);
        painter.drawPolygon(QPolygonF{{0, 0}, {-0.235, -0.407}, {0.235, -0.407}});
    });
    paintAround(painter, 4, 0, [&](int /*ray*/) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygonF{{-0.1, 0}, {0, -0.3}, {0.1, 0}});
    });
}

void paintHoleMark(QPainter& painter)
{
    const QColor color = theme().dimText;
    strokeRounded(painter, {0.1, 0.1, 0.8, 0.8}, 0.16, QPen(color, 0.05, Qt::DotLine));
    painter.setPen(roundPen(color, 0.06));
    painter.drawLine(QLineF(0.34, 0.34, 0.66, 0.66));
    painter.drawLine(QLineF(0.34, 0.66, 0.66, 0.34));
}

} // namespace

void paintPiece(QPainter& painter, Color piece)
{
    switch (piece) {
    case Color::Prism:
        return paintPrism(painter);
    case Color::Acorn:
        return paintAcorn(painter);
    case Color::Ivy:
        return paintIvy(painter);
    case Color::Hole:
        return paintHoleMark(painter);
    default:
        return paintCrate(painter, layersOf(piece));
    }
}

void paintPowerMark(QPainter& painter, Power power)
{
    const QColor edge = theme().shadesOf(Color::Shock).main;
    if (power == Power::Bomb) {
        painter.setPen(roundPen(edge, 0.17));
        painter.drawLine(QLineF(0.76, 0.24, 0.81, 0.19));
        drawStar(painter, {0.84, 0.16}, 0.14, theme().shadesOf(Color::Orange).main);
        drawStar(painter, {0.84, 0.16}, 0.08, theme().shadesOf(Color::Yellow).light);
        return;
    }
    paintAround(painter, 2, power == Power::Row ? 90 : 0, [&](int /*end*/) {
        painter.setPen(roundPen(edge, 0.035));
        painter.setBrush(Qt::white);
        painter.drawPolygon(QPolygonF{{-0.25, -0.29}, {0, -0.48}, {0.25, -0.29}});
    });
}

/// A cage, with a padlock at its foot.
void paintLock(QPainter& painter)
{
    const Shades& steel = theme().metalSlab;
    const QColor edge = theme().shadesOf(Color::Shock).main;
    for (const auto& [color, width] : {std::pair(edge, 0.125), std::pair(steel.light, 0.065)}) {
        strokeRounded(painter, {0.065, 0.065, 0.87, 0.87}, 0.05, roundPen(color, width));
        paintAround(painter, 4, 0,
                    [&](int /*corner*/) { painter.drawLine(QLineF(0.2, -0.435, 0.435, -0.2)); });
    }
    for (const auto& [color, width] : {std::pair(edge, 0.1), std::pair(steel.light, 0.045)}) {
        strokeRounded(painter, {0.71, 0.6, 0.16, 0.24}, 0.08, roundPen(color, width));
    }
    fillRounded(painter, {0.6, 0.7, 0.38, 0.29}, 0.06, edge);
    fillRounded(painter, {0.63, 0.73, 0.32, 0.23}, 0.04, theme().shadesOf(Color::Yellow).main);
    fillCircle(painter, {0.79, 0.845}, 0.042, edge);
}

/// One layer is a rounded film. Two fill the cell, and have a bead in each corner.
void paintJelly(QPainter& painter, int layers)
{
    const Shades& jelly = theme().jelly;
    if (layers < 2) {
        const QRectF film(0.03, 0.03, 0.94, 0.94);
        fillRounded(painter, film, 0.22, faded(jelly.main, 0.6));
        fillRounded(painter, {0.17, 0.15, 0.42, 0.13}, 0.065, faded(jelly.light, 0.8));
        return strokeRounded(painter, film, 0.22, QPen(jelly.main, 0.035));
    }
    fillRounded(painter, {0, 0, 1, 1}, 0.05, jelly.dark);
    strokeRounded(painter, {0.055, 0.055, 0.89, 0.89}, 0.05, QPen(jelly.light, 0.07));
    paintAround(painter, 4, 0, [&](int /*corner*/) {
        fillCircle(painter, {0.405, 0.405}, 0.095, jelly.dark);
        fillCircle(painter, {0.405, 0.405}, 0.06, Qt::white);
    });
}

} // namespace chainfall
