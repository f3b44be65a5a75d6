#pragma once

#include "model/stack/tempo.h"
#include "model/stack/well.h"

namespace chainfall::stack {

/// What the end of a tick needs to know about the well, gathered in one pass.
struct Survey {
    bool busy = false; ///< A visible block or slab is not resting.
    bool chainGoesOn = false;
    bool settled = false;
    int coloredBlocks = 0;
    int unhitSlabs = 0;
    int ticksToNextTimer = 0; ///< Until a timer ends or a block pops; 0 if no timer runs.

    bool operator==(const Survey&) const = default;
};

Survey survey(const Well& well, const Tempo& tempo);

} // namespace chainfall::stack
