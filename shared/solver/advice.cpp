#include "solver/advice.h"

#include "model/script.h"
#include "solver/obstacle.h"
#include "solver/purse.h"
#include "solver/timed.h"

#include <algorithm>

namespace chainfall::solver {
namespace {

using namespace std::chrono_literals;

/// The same moves with the same gaps between them, none of them before the next tick.
Moves putOffFor(const Game& game, Moves moves)
{
    if (moves.empty()) {
        return moves;
    }
    const int start = moves.front().tick.value_or(1);
    const int delay = std::max(0, game.tick() + 1 - start);
    for (Move& move : moves) {
        if (move.tick) {
            *move.tick += delay;
        }
    }
    return moves;
}

/// The shortest end of the stored solution that wins from here.
std::optional<Moves> restOfStoredSolution(const Game& game, const Purse& purse)
{
    const Moves& stored = game.level().solution;
    const int swapsAhead = swapCount(stored) - game.tally().moves;
    for (auto first = stored.end(); first != stored.begin() && !purse.isCancelled();) {
        --first;
        const Moves rest = putOffFor(game, Moves(first, stored.end()));
        if (swapCount(rest) >= swapsAhead && playOut(game, rest).outcome() == Outcome::Won) {
            return rest;
        }
    }
    return std::nullopt;
}

/// `mayTime` also looks for a win that swaps while things move.
Advice adviceFor(const Game& game, const Purse& purse, bool mayTime)
{
    if (game.isOver() || obstacleIn(game)) {
        return {game.outcome() == Outcome::Won ? Advice::Kind::Winnable : Advice::Kind::Lost};
    }
    const bool isLong = waitingMatters(game.level());
    const Result result =
        solve(game, {.budget = isLong ? purse.glance(200ms, 5'000) : purse.half()});
    if (result.status == Status::Solved) {
        return {Advice::Kind::Winnable, result.solutions.front()};
    }
    if (provesLoss(game, result)) {
        return {Advice::Kind::Lost};
    }
    if (const auto stored = restOfStoredSolution(game, purse)) {
        return {Advice::Kind::Winnable, *stored};
    }
    if (mayTime && (isLong || result.status == Status::Unsolvable)) {
        const Result timed = solveTimed(game, {.budget = purse.glance(300ms, 50'000)});
        if (timed.status == Status::Solved) {
            return {Advice::Kind::Winnable, timed.solutions.front()};
        }
    }
    return {};
}

} // namespace

Advice advise(std::span<const Game> history, const Budget& budget)
{
    if (history.empty()) {
        return {};
    }
    const Purse purse(budget);
    Advice advice = adviceFor(history.back(), purse, true);
    if (advice.kind == Advice::Kind::Winnable) {
        return advice;
    }
    for (int index = static_cast<int>(history.size()) - 2; index >= 0; --index) {
        if (adviceFor(history[index], purse, index == 0).kind == Advice::Kind::Winnable) {
            advice.goBackTo = index;
            break;
        }
        if (purse.isCancelled()) {
            break;
        }
    }
    return advice;
}

std::optional<bool> isFewestMoves(const Level& level, int moves, const Budget& budget)
{
    const bool hasSolution = !level.solution.empty() && wins(level, level.solution);
    if (moves == 0 || (hasSolution && swapCount(level.solution) < moves)) {
        return moves == 0;
    }
    const Status status = solve(Game(level), {.maxMoves = moves - 1, .budget = budget}).status;
    if (status == Status::Unknown && !hasSolution) {
        return std::nullopt;
    }
    return status != Status::Solved;
}

} // namespace chainfall::solver
