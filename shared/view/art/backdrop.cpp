#include "view/art/backdrop.h"

#include "model/random.h"
#include "view/art/shapes.h"
#include "view/art/sprite.h"

#include <QPainterPath>

namespace chainfall {
namespace {

void paintSmoothSky(QPainter& painter, QSize pixels, Scenery scenery)
{
    const Shades& sky = theme().sky;
    QLinearGradient gradient(0, 0, pixels.width() * 0.17, pixels.height());
    gradient.setStops({{0, tinted(sky.dark, scenery)},
                       {0.65, tinted(sky.main, scenery)},
                       {1, tinted(sky.light, scenery)}});
    painter.fillRect(QRect({0, 0}, pixels), gradient);
}

/// With only three colours to use, each gives way to the next in ever denser dots.
void paintDitheredSky(QPainter& painter, QSize pixels)
{
    static constexpr std::array patterns{Qt::Dense6Pattern, Qt::Dense5Pattern, Qt::Dense4Pattern,
                                         Qt::Dense3Pattern, Qt::Dense2Pattern, Qt::SolidPattern};
    const int dot = std::max(1, pixels.height() / 240);
    QRect below({0, 0}, pixels);
    painter.fillRect(below, theme().sky.dark);
    below.setTop(pixels.height() * 3 / 10);
    for (const QColor& color : {theme().sky.main, theme().sky.light}) {
        for (const Qt::BrushStyle pattern : patterns) {
            QBrush dots(color, pattern);
            dots.setTransform(QTransform::fromScale(dot, dot));
            const int band = pixels.height() / 24;
            painter.fillRect(
                below.adjusted(0, 0, 0, pattern == Qt::SolidPattern ? 0 : band - below.height()),
                dots);
            below.setTop(below.top() + band);
        }
    }
}

void paintClouds(QPainter& painter, QSizeF size)
{
    const qreal puff = size.height() / 26;
    for (const QPointF place : {QPointF(0.07, 0.3), {0.46, 0.07}, {0.93, 0.2}, {0.74, 0.56}}) {
        const QPointF base(place.x() * size.width(), place.y() * size.height());
        QPainterPath cloud;
        cloud.setFillRule(Qt::WindingFill);
        cloud.addRoundedRect(base.x() - 3 * puff, base.y(), 6 * puff, 1.3 * puff, 0.65 * puff,
                             0.65 * puff);
        cloud.addEllipse(base + QPointF(-1.1 * puff, 0.1 * puff), puff, puff);
        cloud.addEllipse(base + QPointF(0.6 * puff, -0.2 * puff), 1.35 * puff, 1.35 * puff);
        painter.fillPath(cloud, faded(theme().sky.symbol, 0.55));
    }
}

void paintStars(QPainter& painter, QSizeF size)
{
    constexpr int stars = 90;
    Random random(7);
    const auto share = [&] { return random.below(1000) / 1000.0; };
    const qreal scale = std::max(1.0, size.height() / 720);
    for (int star = 0; star < stars; ++star) {
        const QPointF center{share() * size.width(), share() * size.height() * 0.66};
        const qreal radius = (0.4 + 1.3 * share()) * scale;
        const qreal brightness = share() / 2;
        fillCircle(painter, center, radius,
                   faded(theme().sky.symbol, theme().palette.isEmpty() ? brightness : 1));
    }
}

} // namespace

QPixmap backdrop(QSize size, qreal pixelRatio)
{
    return backdrop(size, pixelRatio, {});
}

QPixmap backdrop(QSize size, qreal pixelRatio, Scenery scenery)
{
    const QSize pixels = size * pixelRatio;
    const QString name =
        QStringLiteral("sky%1,%2").arg(static_cast<int>(scenery.land)).arg(scenery.hueTurn);
    return cachedSprite(name, pixels, Qt::black, [&](QPainter& painter) {
        theme().palette.isEmpty() ? paintSmoothSky(painter, pixels, scenery)
                                  : paintDitheredSky(painter, pixels);
        (theme().isLight() ? paintClouds : paintStars)(painter, pixels);
        paintLand(painter, pixels, scenery);
    });
}

} // namespace chainfall
