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
        if (swapCount(rest) >= swapsAhead && winsFrom(game, rest)) {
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
    const bool timingMayHelp =
        isLong || result.status == Status::Unsolvable || result.doubt == Doubt::NeedsTiming;
    if (mayTime && timingMayHelp) {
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

Shortness shortnessOf(const Level& level, int moves, const Budget& budget)
{
    if (moves == 0) {
        return Shortness::Fewest;
    }
    const bool hasSolution = !level.solution.empty() && wins(level, level.solution);
    if (hasSolution && swapCount(level.solution) < moves) {
        return dependsOnChance(level) ? Shortness::Unknown : Shortness::ShorterExists;
    }
    Level tighter = level;
    if (!waitingMatters(level)) {
        tighter.limits.moves = moves - 1; // provesLoss() speaks of the level's own limit.
    }
    const Game game(tighter);
    const Result result = solve(game, {.maxMoves = moves - 1, .budget = budget});
    if (result.status == Status::Solved
        || (result.doubt == Doubt::NeedsTiming && !waitingMatters(level))) {
        return Shortness::ShorterExists;
    }
    if (result.status == Status::Unsolvable) {
        return provesLoss(game, result) ? Shortness::Fewest : Shortness::NoShorterKnown;
    }
    return hasSolution ? Shortness::NoShorterKnown : Shortness::Unknown;
}

std::optional<bool> isFewestMoves(const Level& level, int moves, const Budget& budget)
{
    const Shortness shortness = shortnessOf(level, moves, budget);
    if (shortness == Shortness::Unknown) {
        return std::nullopt;
    }
    return shortness != Shortness::ShorterExists;
}

} // namespace chainfall::solver
