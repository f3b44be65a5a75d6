#pragma once

#include "model/game.h"

namespace chainfall::solver {

using Fingerprint = PositionKey;

/// Covers all that decides how a settled game can go on, except the moves that it has left.
Fingerprint fingerprintOf(const Game& game);

/// The same for a Stack game, but without the blocks in the visible rows.
Fingerprint fingerprintOfScenery(const Game& game);

} // namespace chainfall::solver
