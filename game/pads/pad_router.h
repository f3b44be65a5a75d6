#pragma once

#include "game/pads/gamepads.h"
#include "view/clock.h"

namespace chainfall::game {

/// Takes a gamepad's buttons to where they mean something. They go first, as a `PadEvent`, to the
/// widget with the focus and its parents. What none of those accepts works the menus: the D-pad
/// and A as the arrows and Enter do, and any other button through the `Action` that has it.
class PadRouter : public QObject {
    Q_OBJECT

public:
    PadRouter(const Gamepads& pads, Clock& clock);

protected:
    /// Notes when the keyboard or the pointer is taken up again.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void route(int pad, PadButton button, bool pressed);
    void workMenu(QWidget& focus, const PadEvent& event);
    void repeatDirection();

    Clock& clock_;
    HeldDirections held_;
};

} // namespace chainfall::game
