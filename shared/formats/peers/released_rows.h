#pragma once

#include "model/level.h"

namespace chainfall::peers {

/// The `reveals` that give a Stack level's slabs the same blocks without `hides` or chance: first
/// as its solution releases them, and then what is still hidden, from the bottom up.
Grid releasedRowsOf(const Level& level);

} // namespace chainfall::peers
