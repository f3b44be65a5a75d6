#include "game/widgets/row.h"

namespace chainfall::game {

void paintRow(QPainter& painter, const QWidget& row, const QRectF& value)
{
    const QRectF box = Page::within(row).box();
    drawCard(painter, box);
    if (row.hasFocus()) {
        drawFocusRing(painter, box);
    }
    drawLine(painter, box.adjusted(18, 0, -value.width(), 0), row.accessibleName(),
             {.color = unlessDisabled(row, theme().text)});
}

QRectF rightOfRow(const QWidget& row, qreal share)
{
    const QRectF box = Page::within(row).box();
    return box.adjusted(box.width() * (1 - share), 0, 0, 0);
}

} // namespace chainfall::game
