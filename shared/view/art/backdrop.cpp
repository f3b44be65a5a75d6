#include "view/art/backdrop.h"

#include "model/random.h"
#include "view/art/block_art.h"
#include "view/art/text.h"

#include <QPainterPath>

namespace chainfall {
namespace {

void paintStars(QPainter& painter, QSizeF size)
{
    constexpr int stars = 90;
    Random random(7);
    const auto share = [&] { return random.below(1000) / 1000.0; };
    const qreal scale = std::max(1.0, size.height() / 720);
    for (int star = 0; star < stars; ++star) {
        const QPointF center{share() * size.width(), share() * size.height() * 0.66};
        const qreal radius = (0.4 + 1.3 * share()) * scale;
        fillCircle(painter, center, radius, faded(Qt::white, share() / 2));
    }
}

/// The hills are drawn on a page of 1280 by 720, and stretched to the window.
void paintHills(QPainter& painter, QSizeF size)
{
    QPainterPath far({0, 600});
    far.quadTo(160, 500, 330, 580);
    far.quadTo(500, 660, 700, 560);
    far.quadTo(900, 460, 1040, 570);
    far.quadTo(1180, 680, 1280, 520);
    QPainterPath near({0, 670});
    near.quadTo(220, 590, 470, 660);
    near.quadTo(720, 730, 900, 650);
    near.quadTo(1080, 570, 1280, 630);
    painter.scale(size.width() / 1280, size.height() / 720);
    const auto fillDown = [&](QPainterPath ridge, const QColor& color) {
        ridge.lineTo(1280, 721);
        ridge.lineTo(0, 721);
        painter.fillPath(ridge, color);
    };
    fillDown(far, theme().farHills);
    fillDown(near, theme().nearHills);
}

} // namespace

QPixmap backdrop(QSize size, qreal pixelRatio)
{
    const QSize pixels = size * pixelRatio;
    return cachedSprite(QStringLiteral("sky"), pixels, Qt::black, [&](QPainter& painter) {
        QLinearGradient gradient(0, 0, pixels.width() * 0.17, pixels.height());
        gradient.setStops(
            {{0, theme().sky.dark}, {0.65, theme().sky.main}, {1, theme().sky.light}});
        painter.fillRect(QRect({0, 0}, pixels), gradient);
        paintStars(painter, pixels);
        paintHills(painter, pixels);
    });
}

} // namespace chainfall
