#pragma once

#include "solver/search/column_bound.h"
#include "solver/search/space.h"

namespace chainfall::solver {

/// The game at the moment when an untimed move would be made: after any countdown, and settled.
Game readyToMove(Game game);

/// The swaps that a settled game accepts, in the search's order, without those of two like cells.
std::vector<Swap> usefulSwaps(const Game& game);

/// The positions of any level, as whole games that go through the real step.
class GameSpace {
public:
    static constexpr std::uint64_t statesWorthThreads = 2'000;

    using Node = Game;

    explicit GameSpace(Meter& meter) : meter_(meter) { }

    static Node rootOf(const Game& game) { return game; }
    void expand(const Game& game, int movesLeft, Brood<Game>& brood);

private:
    std::vector<Swap> promisingSwaps(const Game& game, int movesLeft, Brood<Game>& brood);
    Outlook outlook(const Game& game, int movesLeft);

    Meter& meter_;
    ColumnBound bound_;
};

} // namespace chainfall::solver
