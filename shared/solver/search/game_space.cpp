#include "solver/search/game_space.h"

#include "model/script.h"
#include "solver/obstacle.h"

namespace chainfall::solver {

Game readyToMove(Game game)
{
    if (game.countdown() > 0) {
        game.begin();
    }
    settle(game);
    return game;
}

std::vector<Swap> usefulSwaps(const Game& game)
{
    std::vector<Swap> swaps = game.acceptedSwaps();
    std::erase_if(swaps, [&](Swap swap) { return game.areAlike(swap); });
    return swaps;
}

void GameSpace::expand(const Game& game, int movesLeft, Brood<Game>& brood)
{
    const bool mayWait = movesLeft == 1 && waitingMatters(game.level());
    for (const Swap swap : promisingSwaps(game, movesLeft, brood)) {
        meter_.countState(mayWait ? Meter::RealWait : Meter::RealSwap);
        if (meter_.stopped()) {
            return;
        }
        Game next = game;
        swapAndSettle(next, swap);
        if (next.outcome() == Outcome::Won || (mayWait && winByWaiting(next))) {
            brood.wins.push_back(swap);
        } else if (brood.admits(outlook(next, movesLeft - 1))) {
            brood.children.push_back({swap, fingerprintOf(next), std::move(next)});
        }
    }
}

std::vector<Swap> GameSpace::promisingSwaps(const Game& game, int movesLeft, Brood<Game>& brood)
{
    if (game.waitsForInput()) {
        return game.acceptedSwaps(); // Even a swap of like cells starts it.
    }
    std::vector<Swap> swaps = usefulSwaps(game);
    if (const std::vector<Spreads> releases = possibleReleases(game); !releases.empty()) {
        const stack::Well& well = game.stack().well();
        bound_.focusOn(spreadsOf(well), releases, movesLeft);
        const auto dropped = std::erase_if(swaps, [&](Swap swap) {
            return !bound_.allows(swap.first.column, well.at(swap.first).color,
                                  well.at(swap.second).color);
        });
        brood.wantsMoreMoves = brood.wantsMoreMoves || dropped > 0;
    }
    return swaps;
}

Outlook GameSpace::outlook(const Game& game, int movesLeft)
{
    if (game.isOver() && game.loss() != Loss::OutOfMoves) {
        return Outlook::Hopeless;
    }
    if (movesLeft == 0) {
        return Outlook::NeedsMoreMoves;
    }
    return obstacleIn(game) ? Outlook::Hopeless : bound_.outlook(game, movesLeft);
}

} // namespace chainfall::solver
