#pragma once

#include "solver/design/brief.h"

namespace chainfall::solver::design {

/// One short try at giving the blocks in `open` such colours that a solution of the brief's length
/// works. It is likely to, but that is not proved, and there may be others.
std::optional<Level> tryColoring(const Brief& brief, const std::vector<Cell>& open, Random& random);

} // namespace chainfall::solver::design
