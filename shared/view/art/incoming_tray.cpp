#include "view/art/incoming_tray.h"

#include "view/art/shapes.h"
#include "view/art/text.h"

namespace chainfall {

void paintIncoming(QPainter& painter, const QRectF& tray,
                   std::span<const stack::IncomingSlab> slabs)
{
    constexpr qreal cell = 10;
    constexpr qreal roomForCount = 40;
    drawCard(painter, tray, 10);
    qreal left = tray.left() + 7;
    auto notShown = std::ssize(slabs);
    for (const stack::IncomingSlab& slab : slabs) {
        const qreal height = slab.height > 1 ? 26 : 14;
        const QRectF box(left, tray.center().y() - height / 2, cell * slab.width, height);
        if (box.right() > tray.right() - roomForCount) {
            return drawLine(painter, tray.adjusted(0, 0, -8, 0),
                            QStringLiteral("+%1").arg(notShown),
                            {16, QFont::Bold, theme().bad, Qt::AlignRight | Qt::AlignVCenter});
        }
        const Shades& shades = slab.kind == SlabKind::Metal ? theme().metalSlab : theme().plainSlab;
        const bool isDue = slab.stage == stack::IncomingSlab::Stage::Queued;
        fillRounded(painter, box, 4, shades.main);
        strokeRounded(painter, box, 4, QPen(isDue ? theme().bad : theme().gold, 2));
        if (slab.height > 1) {
            drawLine(painter, box, QStringLiteral("×%1").arg(int{slab.height}),
                     {16, QFont::ExtraBold, shades.symbol, Qt::AlignCenter});
        }
        left = box.right() + 5;
        --notShown;
    }
}

} // namespace chainfall
