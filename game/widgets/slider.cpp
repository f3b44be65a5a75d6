#include "game/widgets/slider.h"

#include "game/widgets/row.h"
#include "view/sound/speaker.h"

#include <QMouseEvent>

namespace chainfall::game {
namespace {

constexpr qreal sliderShare = 0.6;
constexpr qreal sliderValueWidth = 78;

} // namespace

Track::Track(QWidget* parent) : Painted(parent)
{
    setOrientation(Qt::Horizontal);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
}

void Track::paintTrack(QPainter& painter) const
{
    const qreal share =
        static_cast<qreal>(value() - minimum()) / std::max(1, maximum() - minimum());
    drawBar(painter, track(), share, theme().gold);
    fillCircle(painter, {track().left() + track().width() * share, track().center().y()}, 10,
               theme().text);
}

void Track::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        event->ignore();
    } else {
        QAbstractSlider::keyPressEvent(event);
    }
}

void Track::mousePressEvent(QMouseEvent* event)
{
    constexpr qreal reach = 16;
    const qreal x = event->position().x() / unitOf(*this);
    setSliderDown(x > track().left() - reach && x < track().right() + reach);
    mouseMoveEvent(event);
}

void Track::mouseReleaseEvent(QMouseEvent* /*event*/)
{
    setSliderDown(false);
}

void Track::mouseMoveEvent(QMouseEvent* event)
{
    if (!isSliderDown()) {
        return;
    }
    const qreal share = (event->position().x() / unitOf(*this) - track().left()) / track().width();
    const int steps = qRound(std::clamp(share, 0.0, 1.0) * (maximum() - minimum()) / singleStep());
    setSliderPosition(minimum() + steps * singleStep());
}

Slider::Slider(QWidget* parent, const QString& label, Range range, int step, Wording wording)
    : Track(parent)
    , wording_(std::move(wording))
{
    setAccessibleName(label);
    setRange(range.low, range.high);
    setSingleStep(step);
    setAccessibleDescription(wording_(value()));
    connect(this, &Slider::valueChanged, this,
            [this](int value) { setAccessibleDescription(wording_(value)); });
    connect(this, &Slider::actionTriggered, this, [] { speaker().play({Sound::Swap}); });
}

QRectF Slider::track() const
{
    const QRectF room = rightOfRow(*this, sliderShare);
    return {room.left() + 16, room.center().y() - 4, room.width() - sliderValueWidth - 32, 8};
}

void Slider::paint(QPainter& painter, const QRectF& box)
{
    paintRow(painter, *this, rightOfRow(*this, sliderShare));
    paintTrack(painter);
    drawLine(painter, box.adjusted(box.width() - sliderValueWidth - 4, 0, -16, 0),
             wording_(value()),
             {16, QFont::DemiBold, theme().text, Qt::AlignRight | Qt::AlignVCenter});
}

} // namespace chainfall::game
