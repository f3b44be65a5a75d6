#include "game/play/confetti.h"

#include "model/random.h"
#include "view/art/cell_painter.h"
#include "view/options.h"

namespace chainfall::game {

Confetti::Confetti(Clock& clock, QWidget* screen) : Interlude(clock, screen)
{
    setObjectName(QStringLiteral("confetti"));
}

void Confetti::run(int count, int ticks)
{
    if (!options().reducedMotion) {
        setGeometry(parentWidget()->rect());
        count_ = count;
        Interlude::run(ticks);
    }
}

/// Each block's place follows from the time and from its own draws, so nothing is stored.
void Confetti::paint(QPainter& painter, const QRectF& box)
{
    Random random(3);
    const auto share = [&] { return random.below(1000) / 1000.0; };
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    for (int index = 0; index < count_; ++index) {
        const int side = qRound(box.height() / 720 * (18 + 8 * random.below(3)));
        const qreal left = share() * box.width();
        const qreal start = share() * 0.55;
        const qreal fallen = (progress() - start) / (0.3 + 0.15 * share());
        const qreal turn = 360 * share() + 500 * (share() - 0.5) * fallen;
        if (fallen > 0 && fallen < 1) {
            painter.save();
            painter.translate(left + side * std::sin(index + 7 * fallen),
                              (box.height() + 2 * side) * fallen - side);
            painter.rotate(turn);
            painter.drawPixmap(
                QRectF(-side / 2.0, -side / 2.0, side, side).toRect(),
                blockSprite({nthColor(index % 7)}, qRound(side * devicePixelRatio())));
            painter.restore();
        }
    }
}

} // namespace chainfall::game
