#include "solver/insight/first_moves.h"

#include "model/script.h"
#include "solver/purse.h"
#include "solver/search/game_space.h"

namespace chainfall::solver {

FirstMoves firstMovesOf(const Level& level, int moves, const Budget& budget)
{
    const Purse purse(budget);
    const Game start = readyToMove(repeatableGame(level));
    FirstMoves found;
    for (const Swap swap : start.isOver() ? std::vector<Swap>() : usefulSwaps(start)) {
        Game next = start;
        swapAndSettle(next, swap);
        const Status status = solve(next, {.maxMoves = moves - 1, .budget = purse.half()}).status;
        if (status == Status::Solved) {
            found.winning.push_back(swap);
        } else if (status == Status::Unknown) {
            found.isComplete = false;
        } else if (next.tally().matches > start.tally().matches) {
            found.luring.push_back(swap);
        }
    }
    return found;
}

} // namespace chainfall::solver
