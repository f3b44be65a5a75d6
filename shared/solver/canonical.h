#pragma once

#include "model/level.h"

namespace chainfall::solver {

/// A text that two levels share exactly if one's board and slabs become the other's by mirroring,
/// recolouring and shifting sideways. Stones and shock blocks keep their kind. Goals, limits and
/// options play no part.
std::string canonicalForm(const Level& level);

} // namespace chainfall::solver
