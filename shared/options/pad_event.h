#pragma once

#include <QEvent>

namespace chainfall {

/// The left stick counts as the D-pad.
enum class PadButton {
    Left,
    Right,
    Up,
    Down,
    A,
    B,
    X,
    Y,
    LeftShoulder,
    RightShoulder,
    LeftTrigger,
    RightTrigger,
    LeftStick,
    RightStick,
    Start,
    Back,
};
inline constexpr int padButtonCount = 16;

/// A gamepad's button, on its way from the widget with the focus up to its window.
/// A widget that uses it accepts it; otherwise it works the menus.
class PadEvent : public QEvent {
public:
    static constexpr auto kind = static_cast<Type>(User + 1);

    PadEvent(int padIndex, PadButton which, bool down)
        : QEvent(kind)
        , pad(padIndex)
        , button(which)
        , pressed(down)
    {
    }

    /// Null for any other event.
    static PadEvent* from(QEvent* event)
    {
        return event->type() == kind ? static_cast<PadEvent*>(event) : nullptr;
    }

    int pad; ///< From 0.
    PadButton button;
    bool pressed;
};

} // namespace chainfall
