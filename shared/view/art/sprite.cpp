#include "view/art/sprite.h"

#include "view/art/theme.h"

#include <QHash>
#include <QPaintEngine>
#include <QPixmapCache>

#include <cmath>
#include <span>

namespace chainfall {
namespace {

QRgb nearestOf(const QList<QRgb>& palette, QRgb color)
{
    const auto distance = [color](QRgb other) {
        const int red = qRed(color) - qRed(other);
        const int green = qGreen(color) - qGreen(other);
        const int blue = qBlue(color) - qBlue(other);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    };
    return *std::ranges::min_element(palette, {}, distance);
}

QImage heldTo(const QList<QRgb>& palette, QImage image)
{
    image.convertTo(image.hasAlphaChannel() ? QImage::Format_ARGB32 : QImage::Format_RGB32);
    QHash<QRgb, QRgb> known;
    const std::span pixels(reinterpret_cast<QRgb*>(image.bits()), image.sizeInBytes() / 4);
    for (QRgb& pixel : pixels) {
        const QRgb color = pixel & RGB_MASK;
        auto nearest = known.constFind(color);
        if (nearest == known.cend()) {
            nearest = known.insert(color, nearestOf(palette, color));
        }
        pixel = (pixel & ~RGB_MASK) | *nearest;
    }
    return image;
}

} // namespace

QPixmap cachedSprite(const QString& name, QSize pixels, const QColor& ground,
                     const std::function<void(QPainter&)>& paint)
{
    const QString key =
        name + u'@' + QString::number(pixels.width()) + u'x' + QString::number(pixels.height());
    QPixmap sprite;
    if (QPixmapCache::find(key, &sprite) || pixels.isEmpty()) {
        return sprite;
    }
    sprite = QPixmap(pixels);
    sprite.fill(ground);
    {
        QPainter painter(&sprite);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
    }
    if (!theme().palette.isEmpty()) {
        sprite = QPixmap::fromImage(heldTo(theme().palette, sprite.toImage()));
    }
    // The cache must have room for the largest picture, the backdrop, and a board's sprites
    // besides.
    const int kilobytes = pixels.width() * pixels.height() / 256;
    QPixmapCache::setCacheLimit(std::max(QPixmapCache::cacheLimit(), 3 * kilobytes));
    QPixmapCache::insert(key, sprite);
    return sprite;
}

void drawCached(QPainter& painter, const QString& name, const QRectF& box,
                const std::function<void(QPainter&)>& paint)
{
    const qreal scale = painter.deviceTransform().m11();
    const QSize pixels = (box.size() * scale).toSize();
    const QPixmap sprite = cachedSprite(name, pixels, Qt::transparent, [&](QPainter& own) {
        own.scale(scale, scale);
        own.translate(-box.topLeft());
        paint(own);
    });
    drawSprite(painter, {box.topLeft(), QSizeF(pixels) / scale}, sprite);
}

void drawSprite(QPainter& painter, const QRectF& box, const QPixmap& sprite, qreal opacity)
{
    const QTransform toDevice = painter.deviceTransform();
    const QRectF target = toDevice.mapRect(box);
    const bool ownSize = std::abs(target.width() - sprite.width()) < 0.01
                         && std::abs(target.height() - sprite.height()) < 0.01;
    const QTransform world = painter.worldTransform();
    const qreal outerOpacity = painter.opacity();
    painter.setOpacity(outerOpacity * opacity);
    painter.setWorldTransform(toDevice.inverted() * world);
    // A sprite's edges are smooth already, and at its own size so is the rest. Either hint, even
    // where it changes nothing, takes Qt off its quick paths.
    const auto needless = ownSize ? QPainter::SmoothPixmapTransform : QPainter::Antialiasing;
    const bool wasSet = painter.testRenderHint(needless);
    painter.setRenderHint(needless, false);
    if (ownSize) {
        painter.drawPixmap(target.topLeft().toPoint(), sprite);
    } else {
        painter.drawPixmap(target, sprite, sprite.rect());
    }
    painter.setRenderHint(needless, wasSet);
    painter.setWorldTransform(world);
    painter.setOpacity(outerOpacity);
}

bool isBeingRedrawn(const QPainter& painter, const QRectF& box)
{
    const QRegion redrawn = painter.paintEngine()->systemClip();
    return redrawn.isEmpty()
           || redrawn.intersects(painter.deviceTransform().mapRect(box).toAlignedRect());
}

QBrush shading(const QRectF& box, const QColor& top, const QColor& bottom)
{
    QLinearGradient gradient(box.topLeft(), box.bottomLeft());
    if (theme().palette.isEmpty()) {
        gradient.setStops({{0, top}, {0.8, bottom}});
    } else {
        gradient.setStops({{0.299, top}, {0.3, bottom}});
    }
    return gradient;
}

} // namespace chainfall
