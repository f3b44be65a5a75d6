#pragma once

// What the rules make of an authored board before its first tick.

#include "model/level.h"

namespace chainfall::editor {

/// The blocks, and the bottom rows of slabs, that have nothing to rest on, from the bottom row up.
std::vector<Cell> floatingCells(const Level& level);
/// The blocks that are in a ready-made match.
std::vector<Cell> matchedCells(const Level& level);
/// An authored board with nothing on it yet.
bool isBlank(const Level& level);

} // namespace chainfall::editor
