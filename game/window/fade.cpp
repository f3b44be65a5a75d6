#include "game/window/fade.h"

namespace chainfall::game {

Fade::Fade(Clock& clock, QWidget* window) : Interlude(clock, window)
{
    setObjectName(QStringLiteral("fade"));
}

void Fade::startFrom(const QPixmap& picture)
{
    constexpr int ticks = 11;
    picture_ = picture;
    setGeometry(parentWidget()->rect());
    run(ticks);
}

void Fade::paint(QPainter& painter, const QRectF& /*box*/)
{
    painter.setOpacity(1 - progress());
    painter.drawPixmap(0, 0, picture_);
}

void Fade::hideEvent(QHideEvent* event)
{
    picture_ = {};
    Interlude::hideEvent(event);
}

} // namespace chainfall::game
