#include "model/stack/incoming.h"

#include "model/stack/well.h"
#include "model/validate.h"

#include <algorithm>

namespace chainfall::stack {
namespace {

using Stage = IncomingSlab::Stage;

struct ComboAttack {
    int leastSize;
    std::array<int, 8> widths; ///< Those that are not 0.
};

constexpr std::array comboAttacks{
    ComboAttack{27, {6, 6, 6, 6, 6, 6, 6, 6}},
    ComboAttack{20, {6, 6, 6, 6, 6, 6}},
    ComboAttack{14, {6, 6, 6, 6}},
    ComboAttack{13, {6, 6, 6}},
    ComboAttack{12, {6, 6}},
    ComboAttack{11, {5, 6}},
    ComboAttack{10, {5, 5}},
    ComboAttack{9, {4, 4}},
    ComboAttack{8, {3, 4}},
    ComboAttack{7, {6}},
    ComboAttack{6, {5}},
    ComboAttack{5, {4}},
    ComboAttack{4, {3}},
    ComboAttack{0, {}},
};

const ComboAttack& comboAttackFor(int size)
{
    return *std::ranges::find_if(
        comboAttacks, [size](const ComboAttack& attack) { return size >= attack.leastSize; });
}

} // namespace

void Incoming::earn(const Match& match, int shockBlocks, int tick)
{
    const int dueTick = tick + travelTicks;
    if (match.isLink()) {
        if (!growing() && count_ < std::ssize(slabs_)) {
            slabs_[count_++] = {.width = columns, .stage = Stage::Growing, .isFromChain = true};
        }
        if (IncomingSlab* slab = growing()) {
            const int height = std::min(match.chain - 1, ranges::attackHeight.high);
            slab->height = static_cast<std::uint8_t>(height);
            slab->dueTick = dueTick;
        }
    }
    for (const int width : comboAttackFor(match.size).widths) {
        if (width > 0) {
            addRow(width, SlabKind::Plain, dueTick);
        }
    }
    for (int slab = 0; slab < shockBlocks - 2; ++slab) {
        addRow(columns, SlabKind::Metal, dueTick);
    }
}

void Incoming::endChain(int earliestTick)
{
    if (IncomingSlab* slab = growing()) {
        slab->dueTick = std::max(slab->dueTick, earliestTick);
        slab->stage = Stage::OnItsWay;
    }
}

void Incoming::queueDue(int tick)
{
    for (const bool chains : {true, false}) {
        for (IncomingSlab& slab : travelling()) {
            if (slab.isFromChain == chains && slab.stage == Stage::OnItsWay
                && slab.dueTick <= tick) {
                slab.stage = Stage::Queued;
                std::rotate(travelling().data(), &slab, &slab + 1);
                ++queued_;
            }
        }
    }
}

void Incoming::removeDropped()
{
    CHAINFALL_EXPECT(queued_ > 0);
    std::shift_left(slabs_.begin(), slabs_.begin() + count_, 1);
    slabs_[--count_] = {};
    --queued_;
}

IncomingSlab* Incoming::growing()
{
    const std::span<IncomingSlab> slabs = travelling();
    const auto found = std::ranges::find(slabs, Stage::Growing, &IncomingSlab::stage);
    return found == slabs.end() ? nullptr : &*found;
}

void Incoming::addRow(int width, SlabKind kind, int dueTick)
{
    if (count_ < capacity) {
        slabs_[count_++] = {.width = static_cast<std::uint8_t>(width),
                            .height = 1,
                            .kind = kind,
                            .dueTick = dueTick};
    }
}

} // namespace chainfall::stack
