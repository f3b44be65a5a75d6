#include "game/pads/gamepads.h"

#include "view/options.h"

namespace chainfall::game {
namespace {

constexpr int seldomMilliseconds = 250;
constexpr int oftenMilliseconds = 8;
constexpr int awakeAfterPressMilliseconds = 5 * 60 * 1000;

qreal tiltTowards(PadButton direction, QPointF tilt)
{
    const bool isSideways = direction == PadButton::Left || direction == PadButton::Right;
    const qreal along = isSideways ? tilt.x() : tilt.y();
    return direction == PadButton::Left || direction == PadButton::Up ? -along : along;
}

/// A stick leans one way at a time. It keeps to that way for a little longer than it took to get
/// there, so that a shaky thumb at the edge does not press again and again.
std::optional<PadButton> leaningOf(QPointF tilt, std::optional<PadButton> before)
{
    std::optional<PadButton> leaning;
    qreal most = options().deadZone / 100.0;
    for (const PadButton way :
         {PadButton::Left, PadButton::Right, PadButton::Up, PadButton::Down}) {
        const qreal pull = tiltTowards(way, tilt) * (way == before ? 1.25 : 1);
        if (pull > most) {
            most = pull;
            leaning = way;
        }
    }
    return leaning;
}

} // namespace

Gamepads::Gamepads()
{
    timer_.setInterval(seldomMilliseconds);
    connect(&timer_, &QTimer::timeout, this, &Gamepads::poll);
}

void Gamepads::watch()
{
    timer_.start();
}

void Gamepads::poll()
{
    if (!std::exchange(isStarted_, true)) {
        driver_ = PadDriver::make();
    }
    if (driver_) {
        keepAwakeFor(awakeMilliseconds_ - timer_.interval());
        driver_->poll(*this);
    } else {
        timer_.stop();
    }
}

void Gamepads::keepAwakeFor(int milliseconds)
{
    const bool wasKept = std::exchange(awakeMilliseconds_, std::max(0, milliseconds)) > 0;
    if (const bool isKept = milliseconds > 0; isKept != wasKept) {
        driver_->keepScreenAwake(isKept);
    }
}

void Gamepads::notePlug(int pad, bool isIn)
{
    for (int button = 0; button < padButtonCount; ++button) {
        noteButton(pad, static_cast<PadButton>(button), false);
    }
    pads_.at(pad) = {isIn, {}, {}};
    const bool hasPad = std::ranges::any_of(pads_, &Pad::isConnected);
    timer_.setInterval(hasPad ? oftenMilliseconds : seldomMilliseconds);
    emit plugged(pad, isIn);
}

void Gamepads::noteButton(int pad, PadButton button, bool isDown)
{
    auto held = pads_.at(pad).held[static_cast<std::size_t>(button)];
    if (held != isDown) {
        held = isDown;
        keepAwakeFor(awakeAfterPressMilliseconds);
        emit changed(pad, button, isDown);
    }
}

void Gamepads::noteStick(int pad, QPointF tilt)
{
    const std::optional<PadButton> before = pads_.at(pad).leaning;
    const std::optional<PadButton> now = leaningOf(tilt, before);
    pads_.at(pad).leaning = now;
    if (before && before != now) {
        noteButton(pad, *before, false);
    }
    if (now && now != before) {
        noteButton(pad, *now, true);
    }
}

} // namespace chainfall::game
