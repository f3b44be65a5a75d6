#pragma once

#include "model/stack/well.h"
#include "model/tick.h"

namespace chainfall::stack {

struct SlabShape {
    std::uint8_t width = columns;
    std::uint8_t height = 1;
    SlabKind kind = SlabKind::Plain;

    bool operator==(const SlabShape&) const = default;
};

/// The level's attacks, which drop into the well first in, first out, and what a rival offers.
class DropQueue {
public:
    /// Lets the first slab that is due appear, if the board has room. Returns whether it did.
    bool drop(Well& well, const Tick& tick, bool latelyBusy);

    /// The attacks that are queued or still to come. If they repeat, those of the present round,
    /// of which there is always one.
    int pending(const Level& level) const
    {
        return static_cast<int>(level.attacks.size()) - dropped_;
    }
    const Attack* next(const Level& level) const
    {
        return pending(level) > 0 ? &level.attacks[dropped_] : nullptr;
    }
    /// How many ticks after their own the attacks of the present round are due.
    int delay() const { return delay_; }

    /// The slab drops ahead of the level's own, as soon as there is room. It replaces any other
    /// offer.
    void offer(SlabShape slab) { offer_ = slab; }
    bool hasOffer() const { return offer_.has_value(); }
    /// Nothing more will drop.
    void cancel(const Level& level);

    bool operator==(const DropQueue&) const = default;

private:
    bool place(Well& well, int width, int height, SlabKind kind, bool latelyBusy);
    int takeColumn(int width);

    std::optional<SlabShape> offer_;
    int dropped_ = 0;
    int delay_ = 0;
    std::array<std::uint8_t, columns> turns_{}; ///< For each width, which of its places is next.
};

} // namespace chainfall::stack
