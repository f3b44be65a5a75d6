#pragma once

#include "model/level.h"
#include "model/step.h"

#include <span>

namespace chainfall::stack {

/// A slab that one player has earned, and that has not yet appeared in the other's well.
struct IncomingSlab {
    enum class Stage : std::uint8_t {
        Queued, ///< It drops as soon as the well has room.
        OnItsWay,
        Growing, ///< Its chain goes on, and each link adds a row.
    };

    std::uint8_t width = 0;
    std::uint8_t height = 0;
    SlabKind kind = SlabKind::Plain;
    Stage stage = Stage::OnItsWay;
    bool isFromChain = false;
    int dueTick = 0; ///< When it joins the drop queue, unless it is still growing then.

    bool operator==(const IncomingSlab&) const = default;
};

/// The garbage that is aimed at one well. It never allocates.
class Incoming {
public:
    static constexpr int travelTicks = 150;
    /// Enough to fill a well twenty times. Combos and shock blocks send nothing beyond it.
    static constexpr int capacity = 256;

    /// The drop queue, first to drop first, and then the rest in the order of earning.
    std::span<const IncomingSlab> slabs() const { return std::span(slabs_).first(count_); }

    /// Adds what the rival earns by a match with so many shock blocks in it.
    void earn(const Match& match, int shockBlocks, int tick);
    /// The rival has no chain going, so the slab of the last one is complete.
    void endChain() { endChain(0); }
    /// The same, for a slab that is not to be due before a tick.
    void endChain(int earliestTick);
    /// Lets the slabs that are due join the end of the drop queue, chains first.
    void queueDue(int tick);

    /// The head of the drop queue, if there is one.
    const IncomingSlab* nextToDrop() const { return queued_ > 0 ? slabs_.data() : nullptr; }
    void removeDropped();

    bool operator==(const Incoming&) const = default;

private:
    std::span<IncomingSlab> travelling()
    {
        return std::span(slabs_).first(count_).subspan(queued_);
    }
    IncomingSlab* growing();
    void addRow(int width, SlabKind kind, int dueTick);

    std::array<IncomingSlab, capacity + 1> slabs_{}; ///< A chain has a place kept for it.
    int count_ = 0;
    int queued_ = 0;
};

} // namespace chainfall::stack
