#pragma once

#include "model/replay.h"

namespace chainfall::game {

/// `Puzzle` is any level of a pack, and any generated one.
enum class ReplayKind { Arcade, Versus, Cascade, Puzzle };

/// It goes by what was played, and so holds for a replay of any age or origin.
ReplayKind kindOf(const Replay& replay);

} // namespace chainfall::game
