#include "view/art/cell_painter.h"

#include <cmath>

namespace chainfall {

QRectF rectOf(Area area)
{
    return QRect(area.at.column, -area.at.row - area.height, area.width, area.height);
}

Cell cellAt(QPointF point)
{
    return {static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(-point.y()))};
}

QRectF scaledAboutCenter(const QRectF& box, qreal factor)
{
    QRectF scaled({0, 0}, box.size() * factor);
    scaled.moveCenter(box.center());
    return scaled;
}

qreal cellSizeToFit(QSizeF cells, QSizeF room, qreal pixelRatio)
{
    const qreal exact = std::min(room.width() / cells.width(), room.height() / cells.height());
    return std::max(1.0, std::floor(exact * pixelRatio)) / pixelRatio;
}

CellPainter::CellPainter(QPainter& painter)
    : painter_(painter)
    , cellPixels_(std::max(1, qRound(painter.deviceTransform().m11())))
    , tilePixels_(cellPixels_)
{
    painter_.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
}

void CellPainter::suit(const Level& level)
{
    const int inset = level.cascade.jelly.cells().empty() ? 0 : qRound(cellPixels_ * 0.09);
    tilePixels_ = cellPixels_ - 2 * inset;
}

void CellPainter::jelly(const QRectF& box, int layers, qreal from, qreal to)
{
    const int left = qRound(from * cellPixels_);
    const int width = qRound(to * cellPixels_) - left;
    if (layers > 0 && width > 0) {
        const QPixmap whole = jellySprite(layers, cellPixels_);
        const qreal pixel = 1.0 / cellPixels_;
        drawSprite(painter_, {box.left() + left * pixel, box.top(), width * pixel, 1},
                   width == cellPixels_ ? whole : whole.copy(left, 0, width, cellPixels_));
    }
}

void CellPainter::tile(const QRectF& box, Tile tile, TileLight light, qreal opacity)
{
    drawSprite(painter_, scaledAboutCenter(box, static_cast<qreal>(tilePixels_) / cellPixels_),
               tileSprite(tile, tilePixels_, light), opacity);
}

void CellPainter::hiddenBlock(const QRectF& cell, Color color)
{
    const int pixels = std::max(1, qRound(cellPixels_ * 0.58));
    const QRectF box = scaledAboutCenter(cell, static_cast<qreal>(pixels) / cellPixels_);
    drawSprite(painter_, box.translated(0, -0.03), tileSprite({color}, pixels));
}

void CellPainter::slab(const QRectF& box, SlabKind kind, bool bright)
{
    drawSprite(painter_, box, slabSprite(box.size().toSize(), kind, bright, cellPixels_));
}

void CellPainter::authoredBoard(const Level& level)
{
    suit(level);
    for (const Cell cell : usedAreaOf(level)) {
        jelly(rectOf(cell), level.cascade.jelly.at(cell));
        if (const Tile authored = tileAt(level, cell); !authored.isEmpty() && !authored.isHole()) {
            tile(rectOf(cell), authored);
        }
    }
    for (const Garbage& garbage : level.garbage) {
        slab(rectOf(garbage.area), garbage.kind);
        for (const Cell cell : garbage.area) {
            if (!garbage.hides.empty()) {
                hiddenBlock(rectOf(cell), garbage.hiddenAt(cell));
            }
        }
    }
}

void CellPainter::dot(QPointF center, qreal radius, const QColor& color)
{
    const int pixels = qRound(2 * radius * cellPixels_);
    const QPixmap sprite =
        cachedSprite(color.name(), {pixels, pixels}, Qt::transparent, [&](QPainter& painter) {
            fillCircle(painter, QPointF(pixels, pixels) / 2, pixels / 2.0, color);
        });
    const qreal side = static_cast<qreal>(pixels) / cellPixels_;
    drawSprite(painter_, {center - QPointF(side, side) / 2, QSizeF(side, side)}, sprite);
}

void CellPainter::socket(Cell cell, qreal strength)
{
    const auto paint = [this](QPainter& painter) {
        painter.scale(cellPixels_, cellPixels_);
        fillRounded(painter, {0.04, 0.04, 0.92, 0.92}, 0.17, faded(theme().text, 0.1));
    };
    drawSprite(
        painter_, rectOf(cell),
        cachedSprite(QStringLiteral("socket"), {cellPixels_, cellPixels_}, Qt::transparent, paint),
        strength);
}

void CellPainter::frame(const QRectF& cells, const QColor& rim)
{
    constexpr qreal padding = 0.22;
    constexpr qreal radius = 0.42;
    painter_.setPen(QPen(rim, 0.04));
    painter_.setBrush(theme().well);
    painter_.drawRoundedRect(cells.adjusted(-padding, -padding, padding, padding), radius, radius);
}

void CellPainter::frame(const Level& level, const QRectF& cells, const QColor& rim)
{
    if (const std::optional<CellSet> shape = shapeOf(level)) {
        painter_.fillPath(outlineOf(*shape, 0.15), rim);
        painter_.fillPath(outlineOf(*shape, 0.1), theme().well);
    } else {
        frame(cells, rim);
    }
}

void CellPainter::text(const QRectF& box, const QString& text, const TextStyle& style)
{
    constexpr qreal unitsInCell = 100;
    painter_.save();
    painter_.scale(1 / unitsInCell, 1 / unitsInCell);
    drawLine(painter_, QRectF(box.topLeft() * unitsInCell, box.size() * unitsInCell), text, style);
    painter_.restore();
}

void CellPainter::swapMark(QPointF center, const QString& label)
{
    constexpr qreal radius = 0.24;
    fillCircle(painter_, center, radius + 0.045, theme().well);
    fillCircle(painter_, center, radius, theme().text);
    const QRectF box =
        scaledAboutCenter(QRectF(center - QPointF(0.5, 0.5), QSizeF(1, 1)), 1.8 * radius);
    text(box, label, {30, QFont::Bold, theme().well, Qt::AlignCenter});
}

} // namespace chainfall
