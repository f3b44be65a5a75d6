#pragma once

#include <QPainter>
#include <QPixmap>

#include <functional>

namespace chainfall {

/// The picture that `paint` makes, kept under its name and size until the theme changes.
/// It is held to the theme's palette, if there is one.
QPixmap cachedSprite(const QString& name, QSize pixels, const QColor& ground,
                     const std::function<void(QPainter&)>& paint);

/// Draws what `paint` would within `box`, from a picture that is kept at the device's resolution.
/// For what is costly to draw and is drawn on every frame. The name must tell it from all others.
void drawCached(QPainter& painter, const QString& name, const QRectF& box,
                const std::function<void(QPainter&)>& paint);

/// At its own size a sprite is copied to whole device pixels. One that swells or squashes is
/// scaled.
void drawSprite(QPainter& painter, const QRectF& box, const QPixmap& sprite, qreal opacity = 1);

/// A gradient from the top of a box down, or two flat bands if the theme has a palette.
QBrush shading(const QRectF& box, const QColor& top, const QColor& bottom);

} // namespace chainfall
