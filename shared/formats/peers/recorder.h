#pragma once

// Makes Panel Attack's recordings out of our solutions.

#include "model/level.h"

namespace chainfall::peers {

/// A recording that wins `puzzle` by the moves that win `model`, which is the same board under
/// other rules or at another tempo. Each swap is made at its tick or, failing that, at some moment
/// when the board looks as it did for that swap. Empty if the cursor cannot make them so.
std::string recordingOf(const Level& puzzle, const Level& model, const Moves& moves);

} // namespace chainfall::peers
