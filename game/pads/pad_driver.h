#pragma once

#include "options/bindings.h"

#include <QPointF>

#include <memory>

namespace chainfall::game {

/// Reads the machine's gamepads. There is a place for each player; a pad takes the first that is
/// free, and keeps it until it is unplugged.
class PadDriver {
public:
    class Listener {
    public:
        virtual ~Listener() = default;

        virtual void notePlug(int pad, bool isIn) = 0;
        virtual void noteButton(int pad, PadButton button, bool isDown) = 0;
        /// From -1 to 1 on each axis, with y down.
        virtual void noteStick(int pad, QPointF tilt) = 0;
        /// Once for each device. Without a cause, it has no mapping.
        virtual void noteUnusable(const QString& /*name*/, const QString& /*cause*/) { }
    };

    /// Nothing if the game was built without gamepads, or they cannot be used.
    static std::unique_ptr<PadDriver> make();
    virtual ~PadDriver() = default;

    /// Reports all that has happened since the last call, in order.
    virtual void poll(Listener& listener) = 0;
    /// Holds off the screen saver, or lets it come again.
    virtual void keepScreenAwake(bool /*isKept*/) { }
};

} // namespace chainfall::game
