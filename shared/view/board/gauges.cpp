#include "view/board/frame.h"
#include "view/wording.h"

namespace chainfall {
namespace {

/// A column is in danger from here up.
constexpr int dangerRow = stack::visibleRows - 2;

/// A label on the rim of the well, whose ground drains as `share` goes from 1 to 0.
void paintGauge(CellPainter& painter, const QRectF& box, const QString& text, const QColor& color,
                qreal share)
{
    QPainter& canvas = painter.painter();
    const qreal radius = box.height() / 2;
    fillRounded(canvas, box, radius, theme().solidCard);
    canvas.save();
    canvas.setClipRect(QRectF(box.topLeft(), QSizeF(box.width() * share, box.height())));
    fillRounded(canvas, box, radius, faded(color, 0.6));
    canvas.restore();
    strokeRounded(canvas, box, radius, QPen(color, 0.04));
    painter.text(box, text, {30, QFont::ExtraBold, theme().text, Qt::AlignCenter});
}

} // namespace

bool isInDanger(const Game& game)
{
    return game.level().rise && game.stack().well().height() > dangerRow;
}

qreal bounceOf(const Frame& frame, int column)
{
    if (!isInDanger(frame.game) || frame.game.isOver()
        || !frame.game.stack().well().at({column, dangerRow}).isBlock()) {
        return 0;
    }
    return -0.09 * std::abs(std::sin(frame.effects.age() * 0.2));
}

void paintGauges(CellPainter& painter, const Frame& frame)
{
    const Level& level = frame.game.level();
    if (!level.rise || frame.game.isOver()) {
        return;
    }
    const stack::Riser& riser = frame.game.stack().riser();
    const qreal top = -stack::visibleRows - 0.46;
    if (isInDanger(frame.game)) {
        const qreal health = static_cast<qreal>(riser.health()) / stack::tempoOf(level).grace;
        paintGauge(painter, {0.1, top, 2.8, 0.5}, Wording::tr("Danger!"), theme().bad,
                   std::clamp(health, 0.0, 1.0));
    }
    if (riser.stopTime() > 0) {
        constexpr qreal fullStop = 3 * ticksPerSecond;
        paintGauge(painter, {3.1, top, 2.8, 0.5}, Wording::tr("Stop"),
                   theme().shadesOf(Color::Cyan).main, std::min(1.0, riser.stopTime() / fullStop));
    }
}

} // namespace chainfall
