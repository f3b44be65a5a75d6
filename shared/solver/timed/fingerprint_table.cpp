#include "solver/timed/fingerprint_table.h"

#include <algorithm>
#include <utility>

namespace chainfall::solver::timed {

int& FingerprintTable::at(Fingerprint key, int first)
{
    Part& part = parts_[key >> (64 - partBits)];
    if (4 * part.used >= 3 * part.slots.size()) {
        slotCount_ -= part.slots.size();
        part.grow();
        slotCount_ += part.slots.size();
    }
    Slot& slot = part.slotFor(key);
    if (!slot.isUsed) {
        slot = {key, first, true};
        ++part.used;
    }
    return slot.value;
}

FingerprintTable::Slot& FingerprintTable::Part::slotFor(Fingerprint key)
{
    const std::size_t mask = slots.size() - 1;
    std::size_t place = key & mask;
    while (slots[place].isUsed && slots[place].key != key) {
        place = (place + 1) & mask;
    }
    return slots[place];
}

void FingerprintTable::Part::grow()
{
    const std::size_t size = std::max<std::size_t>(4, 2 * slots.size());
    for (const Slot& slot : std::exchange(slots, std::vector<Slot>(size))) {
        if (slot.isUsed) {
            slotFor(slot.key) = slot;
        }
    }
}

} // namespace chainfall::solver::timed
