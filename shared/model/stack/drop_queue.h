#pragma once

#include "model/stack/well.h"
#include "model/tick.h"

namespace chainfall::stack {

/// The level's attacks, which drop into the well first in, first out.
class DropQueue {
public:
    /// Lets the first slab that is due appear, if the board has room. Returns whether it did.
    bool drop(Well& well, const Tick& tick, bool latelyBusy);

    /// The attacks that are queued or still to come.
    int pending(const Level& level) const
    {
        return static_cast<int>(level.attacks.size()) - dropped_;
    }
    const Attack* next(const Level& level) const
    {
        return pending(level) > 0 ? &level.attacks[dropped_] : nullptr;
    }

    bool operator==(const DropQueue&) const = default;

private:
    int takeColumn(int width);

    int dropped_ = 0;
    std::array<std::uint8_t, columns> turns_{}; ///< For each width, which of its places is next.
};

} // namespace chainfall::stack
