#pragma once

#include "game/pads/pad_driver.h"

#include <QSet>

#include <functional>

namespace chainfall::game {

/// Picks the next gamepad to use among the devices that are plugged in. One that cannot be used is
/// reported once, and never stands in another's way.
class PadFinder {
public:
    struct Device {
        int id = 0; ///< A new one each time that it is plugged in.
        QString name;
        bool hasMapping = true;
        /// Returns the cause of a failure.
        std::function<std::optional<QString>()> open;
    };

    /// Opens the first of the unused devices that allows it, and returns its id.
    std::optional<int> openOne(const std::vector<Device>& unused, PadDriver::Listener& listener);

private:
    QSet<int> refused_;
};

} // namespace chainfall::game
