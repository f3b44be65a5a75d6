#pragma once

#include "model/level.h"

namespace chainfall::solver {

/// What some moves do with one block of the opening board, or one that a slab hides there.
struct Fate {
    Cell start;
    Color color = Color::None;
    bool isSwapped = false;
    int link = 0; ///< Of the match that clears it: 1 for one that starts a chain, and 0 for none.

    bool isIdle() const { return !isSwapped && link == 0; }
};

/// From the bottom row up. Blocks are lost from sight in a shuffle.
std::vector<Fate> fatesOf(const Level& level, const Moves& moves);

} // namespace chainfall::solver
