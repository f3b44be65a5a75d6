#pragma once

// Small levels in which keys meet that no author would think of combining.

#include "model/level.h"

namespace chainfall::test {

Level withMoreStackKeys(Level level, Random& random);
Level mixedCascadeLevel(Random& random);

Level smallLevelWithPieces(Random& random);

} // namespace chainfall::test
