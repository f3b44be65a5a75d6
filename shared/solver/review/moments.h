#pragma once

#include "model/replay.h"

namespace chainfall::solver::review {

/// How much some play achieves.
struct Yield {
    int chain = 0;
    int combo = 0;
    int slabCells = 0;

    void add(const Match& match);
};

/// A settled board in a game.
struct Moment {
    int tick = 0;
    Level seen; ///< What was in sight, as a level that stands still and has no goal.
    Yield made; ///< By the player, in the next seconds and until all was at rest again.
};

/// At most four a second, and each with another board than the one before.
std::vector<Moment> momentsOf(const Replay& replay, int player);

} // namespace chainfall::solver::review
