#include "view/art/block_art.h"

#include "view/art/piece_art.h"
#include "view/art/shapes.h"
#include "view/art/sprite.h"
#include "view/art/text.h"

#include <QPainterPath>
#include <QSvgRenderer>

namespace chainfall {
namespace {

// Everything here is drawn in units of one cell.
constexpr qreal gap = 0.03;
constexpr qreal lip = 0.075;
constexpr qreal cornerRadius = 0.19;

QRectF faceOf(QSizeF cells)
{
    return QRectF({0, 0}, cells).adjusted(gap, gap, -gap, -gap - lip);
}

void paintBody(QPainter& painter, QSizeF cells, const Shades& shades)
{
    const QRectF face = faceOf(cells);
    fillRounded(painter, face.adjusted(0, lip, 0, lip), cornerRadius, shades.dark);
    fillRounded(painter, face, cornerRadius, shading(face, shades.light, shades.main));
}

void clipToFace(QPainter& painter, QSizeF cells)
{
    QPainterPath face;
    face.addRoundedRect(faceOf(cells), cornerRadius, cornerRadius);
    painter.setClipPath(face);
}

QImage symbolImage(Color color, int pixels, const QColor& tint)
{
    static constexpr std::array names{"",     "heart",    "leaf",    "drop", "star",
                                      "moon", "triangle", "hexagon", "bolt"};
    QImage image(pixels, pixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    QSvgRenderer(
        QStringLiteral(":/art/symbols/%1.svg").arg(QLatin1String(names.at(indexOf(color)))))
        .render(&painter);
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), tint);
    return image;
}

/// Each colour has its own symbol, so that the game can be played without seeing colour.
void paintSymbol(QPainter& painter, const Tile& tile, int cellPixels)
{
    const Color color = tile.color;
    const qreal radius = tile.hasPower() || tile.locked ? 0.27 : 0.33;
    const qreal middle = tile.hasPower() ? 0.5 : 0.475;
    const int pixels = std::max(1, qRound(cellPixels * radius) * 2 + cellPixels % 2);
    const QPoint corner((cellPixels - pixels) / 2, qRound(cellPixels * middle - pixels / 2.0));
    painter.save();
    painter.resetTransform();
    painter.drawImage(corner + QPoint(0, qRound(cellPixels * 0.035)),
                      symbolImage(color, pixels, faded(theme().shadesOf(color).dark, 0.55)));
    painter.drawImage(corner, symbolImage(color, pixels, theme().shadesOf(color).symbol));
    painter.restore();
}

void paintCracks(QPainter& painter)
{
    painter.setPen(QPen(faded(theme().shadesOf(Color::Stone).dark, 0.45), 0.035, Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{{0.2, 0.36}, {0.33, 0.43}, {0.37, 0.56}});
    painter.drawPolyline(QPolygonF{{0.62, 0.72}, {0.69, 0.6}, {0.81, 0.57}});
}

/// A patterned tile wears a gilt rim and one pip for each step of its pattern.
void paintPattern(QPainter& painter, int pattern, const Shades& shades)
{
    constexpr qreal pitch = 0.125;
    strokeRounded(painter, faceOf({1, 1}).adjusted(0.045, 0.045, -0.045, -0.045),
                  cornerRadius - 0.04, QPen(faded(Qt::white, 0.6), 0.03));
    const qreal width = pitch * pattern + 0.06;
    fillRounded(painter, {0.5 - width / 2, 0.775, width, 0.17}, 0.085, shades.dark);
    for (int pip = 0; pip < pattern; ++pip) {
        fillCircle(painter, {0.5 + pitch * (pip - (pattern - 1) / 2.0), 0.86}, 0.045, Qt::white);
    }
}

void paintShine(QPainter& painter)
{
    strokeRounded(painter, QRectF(0.04, 0.04, 0.92, 0.92), cornerRadius,
                  QPen(QColor(0xfff3b0), 0.075));
    const auto sparkle = [&](QPointF center, qreal radius) {
        QPainterPath path(center + QPointF(0, -radius));
        for (const QPointF tip : {QPointF(1, 0), QPointF(0, 1), QPointF(-1, 0), QPointF(0, -1)}) {
            path.quadTo(center, center + tip * radius);
        }
        painter.fillPath(path, Qt::white);
    };
    sparkle({0.78, 0.22}, 0.21);
    sparkle({0.2, 0.72}, 0.14);
}

void tint(QPainter& painter, QSizeF cells, const QColor& color)
{
    painter.setClipping(false);
    painter.setCompositionMode(QPainter::CompositionMode_SourceAtop);
    painter.fillRect(QRectF({0, 0}, cells), color);
}

void paintQuestionMark(QPainter& painter)
{
    constexpr qreal units = 100;
    painter.save();
    painter.scale(1 / units, 1 / units);
    drawLine(painter, {0, 0, units, 0.93 * units}, QStringLiteral("?"),
             {60, QFont::ExtraBold, faded(Qt::white, 0.7), Qt::AlignCenter});
    painter.restore();
}

/// A bomb is round, and a line is drawn out along the way that it fires.
void paintPoweredBody(QPainter& painter, Power power, const Shades& shades)
{
    QRectF body(0.06, 0.06, 0.88, 0.88);
    qreal radius = body.width() / 2;
    if (power != Power::Bomb) {
        body =
            power == Power::Row ? QRectF(0.04, 0.14, 0.92, 0.72) : QRectF(0.14, 0.04, 0.72, 0.92);
        radius = 0.24;
    }
    fillRounded(painter, body, radius, shading(body, shades.light, shades.main));
    strokeRounded(painter, body, radius, QPen(theme().isLight() ? shades.dark : Qt::white, 0.055));
}

void paintFace(QPainter& painter, const Tile& tile, int cellPixels)
{
    const Shades& shades = theme().shadesOf(tile.color);
    if (isPiece(tile.color) && tile.color != Color::Random) {
        return paintPiece(painter, tile.color);
    }
    if (tile.hasPower()) {
        paintPoweredBody(painter, tile.power, shades);
        paintSymbol(painter, tile, cellPixels);
        return paintPowerMark(painter, tile.power);
    }
    paintBody(painter, {1, 1}, shades);
    if (theme().palette.isEmpty()) {
        fillRounded(painter, {0.12, 0.075, 0.76, 0.09}, 0.045, faded(Qt::white, 0.26));
    }
    if (canMatch(tile.color)) {
        paintSymbol(painter, tile, cellPixels);
    } else {
        (tile.color == Color::Random ? paintQuestionMark : paintCracks)(painter);
    }
}

void paintTile(QPainter& painter, Tile tile, TileLight light, int cellPixels)
{
    const Shades& shades = theme().shadesOf(tile.color);
    painter.scale(cellPixels, cellPixels);
    paintFace(painter, tile, cellPixels);
    if (tile.pattern > 0) {
        paintPattern(painter, tile.pattern, shades);
    }
    if (tile.shiny) {
        paintShine(painter);
    }
    if (tile.locked) {
        paintLock(painter);
    }
    if (light != TileLight::Normal) {
        tint(painter, {1, 1},
             light == TileLight::Bright ? faded(Qt::white, 0.55) : faded(theme().well, 0.6));
    }
}

/// Plain slabs have slanting stripes, and metal ones have ribs.
void paintSlabTexture(QPainter& painter, QSizeF cells, SlabKind kind)
{
    clipToFace(painter, cells);
    if (kind == SlabKind::Plain) {
        constexpr qreal pitch = 0.6;
        painter.setPen(QPen(faded(Qt::white, theme().palette.isEmpty() ? 0.1 : 0.2), 0.21));
        for (int stripe = 0; stripe * pitch < cells.width() + cells.height() + 1; ++stripe) {
            painter.drawLine(QPointF(stripe * pitch + 1, -1),
                             QPointF(stripe * pitch - cells.height(), cells.height()));
        }
    } else {
        for (int rib = 1; rib < cells.width() * 4; ++rib) {
            painter.fillRect(QRectF(rib / 4.0 - 0.03, 0, 0.03, cells.height()),
                             faded(theme().metalSlab.dark, 0.3));
            painter.fillRect(QRectF(rib / 4.0, 0, 0.03, cells.height()), faded(Qt::white, 0.35));
        }
    }
    painter.setClipping(false);
}

void paintSlab(QPainter& painter, QSizeF cells, SlabKind kind, bool bright)
{
    const Shades& shades = kind == SlabKind::Plain ? theme().plainSlab : theme().metalSlab;
    paintBody(painter, cells, shades);
    paintSlabTexture(painter, cells, kind);
    const QRectF rivets = faceOf(cells).adjusted(0.13, 0.14, -0.13, -0.14);
    for (const QPointF corner :
         {rivets.topLeft(), rivets.topRight(), rivets.bottomLeft(), rivets.bottomRight()}) {
        fillCircle(painter, corner, 0.048,
                   kind == SlabKind::Plain ? shades.light.lighter(150) : shades.dark);
    }
    if (bright) {
        tint(painter, cells, faded(Qt::white, 0.45));
    }
}

} // namespace

QPixmap tileSprite(Tile tile, int cellPixels, TileLight light)
{
    tile = tile.atRest(); // A falling tile looks like any other.
    const auto bytes = std::bit_cast<std::array<char, sizeof tile>>(tile);
    const QString name = QLatin1String("tile") + QString::number(static_cast<int>(light))
                         + QLatin1String(bytes.data(), bytes.size());
    return cachedSprite(name, {cellPixels, cellPixels}, Qt::transparent,
                        [&](QPainter& painter) { paintTile(painter, tile, light, cellPixels); });
}

QPixmap jellySprite(int layers, int cellPixels)
{
    return cachedSprite(QStringLiteral("jelly%1").arg(layers), {cellPixels, cellPixels},
                        Qt::transparent, [&](QPainter& painter) {
                            painter.scale(cellPixels, cellPixels);
                            paintJelly(painter, layers);
                        });
}

QPixmap slabSprite(QSize cells, SlabKind kind, bool bright, int cellPixels)
{
    const QString name = QStringLiteral("slab%1,%2,%3")
                             .arg(cellPixels)
                             .arg(static_cast<int>(kind))
                             .arg(bright ? 1 : 0);
    return cachedSprite(name, cells * cellPixels, Qt::transparent, [&](QPainter& painter) {
        painter.scale(cellPixels, cellPixels);
        paintSlab(painter, cells, kind, bright);
    });
}

} // namespace chainfall
