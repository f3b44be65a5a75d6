#include "solver/search/game_space.h"

#include "model/script.h"
#include "solver/obstacle.h"

namespace chainfall::solver {
namespace {

bool swapsLikeCells(const Game& game, Swap swap)
{
    if (game.level().rules == RuleSet::Cascade) {
        const cascade::Board& board = game.cascade().board();
        return board.at(swap.first) == board.at(swap.second);
    }
    const stack::Well& well = game.stack().well();
    return well.at(swap.first).color == well.at(swap.second).color;
}

} // namespace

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
    std::vector<Swap> swaps;
    const Area area = playAreaOf(game.level());
    for (const Cell cell : area) {
        for (const Swap swap : {Swap{cell, cell.right()}, Swap{cell, cell.above()}}) {
            if (area.contains(swap.second) && !swapsLikeCells(game, swap) && game.accepts(swap)) {
                swaps.push_back(swap);
            }
        }
    }
    return swaps;
}

void GameSpace::expand(const Game& game, int movesLeft, Brood<Game>& brood)
{
    const bool mayWait = movesLeft == 1 && waitingMatters(game.level());
    for (const Swap swap : usefulSwaps(game)) {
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
