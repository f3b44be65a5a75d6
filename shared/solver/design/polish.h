#pragma once

// Each of these makes a variant better a step at a time, and proves every step.

#include "solver/design/brief.h"

namespace chainfall::solver::design {

/// Merges colours, first those that make the picture more symmetrical.
Variant withFewerColors(const Brief& brief, Variant variant, const Budget& budget);

/// Trades colours for those that the level itself has in the same cells, or else for the first
/// ones.
Variant inAuthorsColors(const Brief& brief, Variant variant, const Budget& budget);

Variant withFewerBlocks(const Brief& brief, Variant variant, Random& random, const Budget& budget);

} // namespace chainfall::solver::design
