#pragma once

// Guesses at how many swaps it takes to bring blocks of a settled well into lines.

#include "model/stack/well.h"

namespace chainfall::solver::timed {

/// What a line costs when the blocks for it are not there.
inline constexpr int hopeless = 14;

/// For each block of the colour, the cheapest line of three that it could join; summed.
int costOfGathering(const stack::Well& well, Color color);

/// The cheapest line of any colour that would touch a slab.
int costOfHitting(const stack::Well& well);

} // namespace chainfall::solver::timed
