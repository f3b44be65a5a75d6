#pragma once

// The small shapes that every screen is made of.

#include "view/art/theme.h"

#include <QPainter>

namespace chainfall {

void fillRounded(QPainter& painter, const QRectF& box, qreal radius, const QBrush& brush);
void strokeRounded(QPainter& painter, const QRectF& box, qreal radius, const QPen& pen);
void fillCircle(QPainter& painter, QPointF center, qreal radius, const QBrush& brush);

/// A disc with a tick in it.
void drawCheck(QPainter& painter, QPointF center, qreal radius, const QColor& color);
void drawStar(QPainter& painter, QPointF center, qreal radius, const QColor& color);

void drawCard(QPainter& painter, const QRectF& box, qreal radius = 16);
/// Just inside the box.
void drawFocusRing(QPainter& painter, const QRectF& box, qreal radius = 16);
/// A track that is filled from the left.
void drawBar(QPainter& painter, const QRectF& track, qreal share, const QColor& color);

/// An arc that runs clockwise from the top, for a share of the way round.
void drawDial(QPainter& painter, QPointF center, qreal radius, qreal share, QPen pen);

qreal keyCapWidth(const QString& key);
void drawKeyCap(QPainter& painter, QPointF leftMiddle, const QString& key,
                const QColor& ink = theme().text);

} // namespace chainfall
