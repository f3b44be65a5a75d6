#pragma once

#include "model/game.h"

namespace chainfall::solver {

/// One way into the search. Only a level that waits to start has more than one.
struct Opening {
    Game game;
    std::vector<Swap> notFirst = {}; ///< Swaps that are left to a later opening.
    bool needsWait = false; ///< The player starts the level without a swap, and lets it settle.
};

/// The ways to go on from a game that is ready for a move. Of wins that are equally short, only
/// those of the earliest opening count.
std::vector<Opening> openingsOf(const Game& game);

/// What a board that waits in mid-air for any input settles into, if that input is no swap.
std::optional<Game> settledWithoutSwap(const Game& game);

} // namespace chainfall::solver
