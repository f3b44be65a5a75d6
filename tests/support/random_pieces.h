#pragma once

#include "model/level.h"

namespace chainfall::test {

/// Puts some kinds of piece and power into an area of a Cascade level, and may ask for them in its
/// goal. A random board is spelled out first.
void sprinklePieces(Level& level, Area area, Random& random);

} // namespace chainfall::test
