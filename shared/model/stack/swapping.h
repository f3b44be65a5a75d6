#pragma once

#include "model/stack/well.h"

namespace chainfall::stack {

/// Whether the state of the board allows a swap. The move limit is the game's concern.
bool canSwap(const Well& well, Swap swap);

void startSwap(Well& well, Swap swap);

} // namespace chainfall::stack
