#pragma once

#include "model/stack/well.h"
#include "model/tick.h"

namespace chainfall::stack {

struct SweepResult {
    bool changed = false; ///< Something happened besides timers running down and blocks popping.
    int shake = 0; ///< The most shake time that a landing slab asks for.
};

/// Gives every block and slab its turn to hover, fall, land, pop or release.
SweepResult sweep(Well& well, const Tick& tick);

/// Whether a resting block or slab in this cell has nothing to rest on.
bool isFloating(const Well& well, Cell cell);

} // namespace chainfall::stack
