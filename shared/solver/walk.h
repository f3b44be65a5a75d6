#pragma once

// A solution, move by move, with what each move does.

#include "model/game.h"

namespace chainfall::solver {

/// One match, and the lines that it is made of.
struct Clear {
    Match match;
    CellSet flat; ///< The cells that lie in a line across.
    CellSet upright;
    bool followsRelease = false; ///< A slab has given up blocks since the move was made.
};

struct WalkedMove {
    Game before;
    Swap swap;
    std::vector<Clear> clears;
};

/// The swaps are made on a settled board. The last is followed until all has come to rest, even if
/// the game is won before that.
std::vector<WalkedMove> walkThrough(const Game& game, const Moves& solution);

} // namespace chainfall::solver
