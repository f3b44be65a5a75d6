#include "game/widgets/row.h"

namespace chainfall::game {

void paintRow(QPainter& painter, const QWidget& row, const QRectF& value)
{
    const QRectF box = Page::within(row).box();
    painter.setOpacity(row.isEnabled() ? 1 : 0.45);
    drawCard(painter, box);
    if (row.hasFocus()) {
        drawFocusRing(painter, box);
    }
    drawLine(painter, box.adjusted(18, 0, -value.width(), 0), row.accessibleName(), {});
}

QRectF rightOfRow(const QWidget& row, qreal share)
{
    const QRectF box = Page::within(row).box();
    return box.adjusted(box.width() * (1 - share), 0, 0, 0);
}

} // namespace chainfall::game
