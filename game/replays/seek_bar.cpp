#include "game/replays/seek_bar.h"

#include "view/wording.h"

namespace chainfall::game {

SeekBar::SeekBar(QWidget* parent) : Track(parent)
{
    setObjectName(QStringLiteral("seek"));
    setAccessibleName(tr("Position"));
    setFocusPolicy(Qt::NoFocus);
    connect(this, &SeekBar::actionTriggered, this, [this] { emit sought(sliderPosition()); });
}

void SeekBar::setMarks(const QList<int>& ticks)
{
    marks_ = ticks;
    update();
}

QRectF SeekBar::track() const
{
    const QRectF box = Page::within(*this).box();
    return {76, box.height() / 2 - 4, box.width() - 152, 8};
}

void SeekBar::paint(QPainter& painter, const QRectF& box)
{
    drawCard(painter, box, 14);
    paintTrack(painter);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme().legible(Color::Cyan));
    for (const int tick : marks_) {
        const QPointF tip(track().left() + track().width() * tick / std::max(1, maximum()),
                          track().top() - 2);
        painter.drawPolygon(QPolygonF{tip, tip + QPointF(-7, -11), tip + QPointF(7, -11)});
    }
    const TextStyle style{17, QFont::DemiBold, theme().text, Qt::AlignCenter};
    drawLine(painter, {4, 0, 62, box.height()}, elapsedText(value()), style);
    drawLine(painter, {box.right() - 66, 0, 62, box.height()}, elapsedText(maximum()), style);
}

} // namespace chainfall::game
