#pragma once

#include "solver/design/brief.h"

namespace chainfall::solver::design {

/// One try at colouring the tiles in `open` of a Cascade level with pieces, whose play no mockup
/// can act out. It deals colours at random, and then changes one tile at a time, keeping the
/// changes that bring the real game nearer to a single solution of the brief's length.
std::optional<Level> climbToColoring(const Brief& brief, const std::vector<Cell>& open,
                                     Random& random, const Budget& budget);

} // namespace chainfall::solver::design
