#include "options/options.h"
#include "view/board/frame.h"
#include "view/wording.h"

namespace chainfall {
namespace {

/// A label on the rim of the well, with a clock face that drains as `share` goes from 1 to 0.
void paintGauge(CellPainter& painter, QPointF onRim, const QString& text, const QColor& color,
                qreal share)
{
    constexpr qreal height = 0.66;
    constexpr qreal faceRadius = 0.23;
    constexpr qreal dialSteps = 48;
    const QRectF box(onRim.x(), onRim.y() - 0.48, 2.8, height);
    const QPointF face = box.topLeft() + QPointF(height, height) / 2;
    drawCached(painter.painter(), QLatin1String("gauge") + text, box, [&](QPainter& own) {
        const QRectF pill = box.adjusted(0.03, 0.03, -0.03, -0.03);
        fillRounded(own, pill, pill.height() / 2, theme().solidCard);
        strokeRounded(own, pill, pill.height() / 2, QPen(color, 0.045));
        fillCircle(own, face, faceRadius, theme().raised);
        CellPainter(own).text(box.adjusted(height, 0, -0.2, 0), text,
                              {36, QFont::ExtraBold, color, Qt::AlignCenter});
    });
    const int step = qRound(std::clamp(share, 0.0, 1.0) * dialSteps);
    drawCached(painter.painter(), QStringLiteral("dial%1,%2").arg(color.name()).arg(step),
               {box.topLeft(), QSizeF(height, height)}, [&](QPainter& own) {
                   drawDial(own, face, faceRadius / 2, step / dialSteps, QPen(color, faceRadius));
               });
}

/// The dial drains until the swap is due, and again while it can be made.
void paintSwapCue(CellPainter& painter, QPointF onRim, SwapWindow window, const Game& game)
{
    const qreal now = game.tick();
    if (window.isOpenFor(game)) {
        paintGauge(painter, onRim, Wording::tr("Now!"), theme().good,
                   (window.last - now) / (window.last - window.first + 1));
    } else if (now < window.first) {
        paintGauge(painter, onRim, Wording::tr("Wait…"), theme().gold,
                   (window.first - 1 - now) / std::max(1, window.first - 1 - window.since));
    }
}

} // namespace

qreal bounceOf(const Frame& frame, int column)
{
    if (options().reducedMotion || !frame.game.isInDanger()
        || !frame.game.stack().well().at({column, stack::dangerRow}).isBlock()) {
        return 0;
    }
    return -0.09 * std::abs(std::sin(frame.effects.age() * 0.2));
}

void paintGauges(CellPainter& painter, const Frame& frame)
{
    const Level& level = frame.game.level();
    const qreal top = shownCellsOf(level).top();
    if (frame.highlight.window && !frame.game.isOver()) {
        paintSwapCue(painter, {1.6, top}, *frame.highlight.window, frame.game);
    }
    if (!level.rise || frame.game.isOver()) {
        return;
    }
    const stack::Riser& riser = frame.game.stack().riser();
    if (frame.game.isInDanger()) {
        const qreal health = static_cast<qreal>(riser.health()) / stack::tempoOf(level).grace;
        paintGauge(painter, {0.1, top}, Wording::tr("Danger!"), theme().bad, health);
    }
    if (riser.stopTime() > 0) {
        paintGauge(painter, {3.1, top}, Wording::tr("Stop"), theme().legible(Color::Cyan),
                   static_cast<qreal>(riser.stopTime())
                       / std::max(1, frame.effects.fullStopTime()));
    }
}

} // namespace chainfall
