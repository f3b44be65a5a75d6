#pragma once

#include "model/move.h"

#include <algorithm>
#include <cstdlib>

namespace chainfall::solver::timed {

/// An estimate of the fewest ticks in which a quick hand gets from one swap to the next: 15 cells a
/// second, or else a leap of the pointer.
inline int ticksForHand(const Move& from, const Move& to)
{
    constexpr int ticksForCell = 4;
    constexpr int cellsWorthLeap = 4;
    if (!from.swap || !to.swap) {
        return 0;
    }
    const int cells = std::abs(from.swap->first.column - to.swap->first.column)
                      + std::abs(from.swap->first.row - to.swap->first.row);
    return ticksForCell * std::clamp(cells, 1, cellsWorthLeap);
}

} // namespace chainfall::solver::timed
