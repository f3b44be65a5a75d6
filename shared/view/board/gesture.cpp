#include "options/options.h"
#include "view/art/theme.h"
#include "view/board/frame.h"

#include <QEasingCurve>
#include <QPainterPath>

namespace chainfall {
namespace {

/// A pointing hand, with the tip of its finger at the origin.
QPainterPath handShape()
{
    QPainterPath hand;
    hand.setFillRule(Qt::WindingFill);
    hand.addRoundedRect(-0.07, -0.04, 0.14, 0.52, 0.07, 0.07);
    for (int finger = 1; finger <= 3; ++finger) {
        hand.addRoundedRect(-0.07 + 0.125 * finger, 0.15 + 0.035 * finger, 0.125, 0.3, 0.062,
                            0.062);
    }
    hand.addRoundedRect(-0.07, 0.3, 0.5, 0.4, 0.16, 0.16);
    QPainterPath thumb;
    thumb.addRoundedRect(-0.065, -0.36, 0.13, 0.42, 0.065, 0.065);
    hand.addPath(QTransform().translate(0.04, 0.6).rotate(-42).map(thumb));
    return hand;
}

void paintHand(QPainter& painter, QPointF tip, qreal opacity)
{
    painter.save();
    painter.setOpacity(opacity);
    painter.translate(tip);
    drawCached(painter, QStringLiteral("hand"), {-0.35, -0.12, 0.87, 0.92}, [](QPainter& own) {
        own.strokePath(handShape(),
                       QPen(Qt::black, 0.08, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        own.fillPath(handShape(), Qt::white);
    });
    painter.restore();
}

/// How far `time` has come from `start` to `end`.
qreal shareOf(qreal time, qreal start, qreal end)
{
    return std::clamp((time - start) / (end - start), 0.0, 1.0);
}

} // namespace

/// The hand comes, presses, takes a ghost of the block along, and goes.
void paintGesture(CellPainter& painter, const Frame& frame)
{
    const std::optional<Gesture>& gesture = frame.highlight.gesture;
    if (!gesture || frame.pointing.lift) {
        return;
    }
    constexpr qreal stillAt = 0.5;
    const bool isStill = options().reducedMotion || frame.effects.age() >= Gesture::ticksForAll;
    const qreal time = isStill ? stillAt
                               : (frame.effects.age() % Gesture::ticksForOne + frame.fraction)
                                     / Gesture::ticksForOne;
    const bool blends = theme().palette.isEmpty();
    const qreal opacity = blends ? shareOf(time, 0, 0.12) - shareOf(time, 0.85, 1) : 1;
    const qreal way =
        QEasingCurve(QEasingCurve::InOutCubic).valueForProgress(shareOf(time, 0.28, 0.7));
    const QRectF from = rectOf(gesture->from);
    const QRectF block = from.translated((rectOf(gesture->to).center() - from.center()) * way);
    const bool isTap = gesture->from == gesture->to;
    const QPointF tip = block.center() + (isTap ? QPointF(0, -0.4) : QPointF(0.05, 0.05));
    if (!isTap && !isStill && time > 0.2) {
        painter.block(block, {frame.game.blockAt(gesture->from)}, blends ? 0.6 * opacity : 1);
    }
    painter.painter().setOpacity(opacity * (isStill || !blends ? 1 : 1 - shareOf(time, 0.2, 0.45)));
    drawDial(painter.painter(), tip, isStill ? 0.2 : 0.1 + 0.3 * shareOf(time, 0.12, 0.45), 1,
             QPen(theme().gold, 0.07));
    painter.painter().setOpacity(1);
    paintHand(painter.painter(), tip, opacity);
}

} // namespace chainfall
