#include "view/art/shapes.h"

#include "view/art/sprite.h"
#include "view/art/text.h"

#include <numbers>

namespace chainfall {
namespace {

TextStyle keyCapStyle()
{
    return {13, QFont::DemiBold, theme().text, Qt::AlignCenter};
}

} // namespace

void fillRounded(QPainter& painter, const QRectF& box, qreal radius, const QBrush& brush)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawRoundedRect(box, radius, radius);
}

void strokeRounded(QPainter& painter, const QRectF& box, qreal radius, const QPen& pen)
{
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(box, radius, radius);
}

void fillCircle(QPainter& painter, QPointF center, qreal radius, const QBrush& brush)
{
    painter.setPen(Qt::NoPen);
    painter.setBrush(brush);
    painter.drawEllipse(center, radius, radius);
}

void drawCheck(QPainter& painter, QPointF center, qreal radius, const QColor& color)
{
    fillCircle(painter, center, radius, color);
    painter.setPen(QPen(theme().ink, radius * 0.24, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF{center + QPointF(-0.45, 0.02) * radius,
                                   center + QPointF(-0.12, 0.36) * radius,
                                   center + QPointF(0.46, -0.32) * radius});
}

void drawStar(QPainter& painter, QPointF center, qreal radius, const QColor& color)
{
    constexpr int corners = 10;
    QPolygonF star;
    for (int corner = 0; corner < corners; ++corner) {
        const qreal angle = 2 * std::numbers::pi * corner / corners;
        star << center
                    + QPointF(std::sin(angle), -std::cos(angle)) * radius
                          * (corner % 2 == 0 ? 1 : 0.5);
    }
    painter.setPen(QPen(color, radius * 0.18, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(color);
    painter.drawPolygon(star);
}

void drawCard(QPainter& painter, const QRectF& box, qreal radius)
{
    if (!isBeingRedrawn(painter, box)) {
        return;
    }
    fillRounded(painter, box, radius, theme().card);
    if (theme().cardRim.alpha() > 0) {
        strokeRounded(painter, box.adjusted(1, 1, -1, -1), radius - 1, QPen(theme().cardRim, 1.5));
    }
}

void drawFocusRing(QPainter& painter, const QRectF& box, qreal radius)
{
    strokeRounded(painter, box.adjusted(1.5, 1.5, -1.5, -1.5), radius - 1.5,
                  QPen(theme().isLight() ? theme().text : theme().gold, 3));
}

void drawBar(QPainter& painter, const QRectF& track, qreal share, const QColor& color)
{
    const qreal radius = track.height() / 2;
    fillRounded(painter, track, radius, theme().raised);
    fillRounded(painter, {track.topLeft(), QSizeF(track.width() * share, track.height())}, radius,
                color);
}

void drawDial(QPainter& painter, QPointF center, qreal radius, qreal share, QPen pen)
{
    constexpr int sixteenthsInCircle = 360 * 16;
    const QPointF corner(radius, radius);
    pen.setCapStyle(Qt::FlatCap);
    painter.setPen(pen);
    painter.drawArc(QRectF(center - corner, center + corner), sixteenthsInCircle / 4,
                    -qRound(std::clamp(share, 0.0, 1.0) * sixteenthsInCircle));
}

qreal keyCapWidth(const QString& key)
{
    const UsualTextSize usualSize; // Large text grows into the cap's margins.
    return std::max(30.0, lineWidth(key, keyCapStyle()) + 16);
}

void drawKeyCap(QPainter& painter, QPointF leftMiddle, const QString& key, const QColor& ink)
{
    const QRectF cap(leftMiddle.x(), leftMiddle.y() - 13, keyCapWidth(key), 26);
    TextStyle style = keyCapStyle();
    style.color = ink;
    fillRounded(painter, cap, 7, theme().raised);
    drawLine(painter, cap.adjusted(4, 0, -4, 0), key, style);
}

} // namespace chainfall
