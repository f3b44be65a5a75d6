#include "game/pads/pad_finder.h"

namespace chainfall::game {

std::optional<int> PadFinder::openOne(const std::vector<Device>& unused,
                                      PadDriver::Listener& listener)
{
    for (const Device& device : unused) {
        if (refused_.contains(device.id)) {
            continue;
        }
        const std::optional<QString> cause = device.hasMapping ? device.open() : QString();
        if (!cause) {
            return device.id;
        }
        refused_.insert(device.id);
        listener.noteUnusable(device.name, *cause);
    }
    return std::nullopt;
}

} // namespace chainfall::game
