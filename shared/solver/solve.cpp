#include "solver/solve.h"

#include "model/script.h"
#include "model/validate.h"
#include "solver/obstacle.h"
#include "solver/search/deepening.h"
#include "solver/search/game_space.h"
#include "solver/search/packed_space.h"

namespace chainfall::solver {
namespace {

std::optional<int> moveLimitOf(const Game& game, const Options& options)
{
    if (game.movesLeft() && options.maxMoves) {
        return std::min(*game.movesLeft(), *options.maxMoves);
    }
    return game.movesLeft() ? game.movesLeft() : options.maxMoves;
}

Result searchFrom(const Game& game, const Options& options)
{
    const std::optional<int> limit = moveLimitOf(game, options);
    if (game.level().rules != RuleSet::Stack || runsOnClock(game.level())) {
        return Deepening<GameSpace>(game, options).run(limit);
    }
    // Without a rise, nothing ever gets higher than it is.
    if (game.stack().well().height() <= narrowRows) {
        return Deepening<PackedSpace<NarrowBits>>(game, options).run(limit);
    }
    return Deepening<PackedSpace<WideBits>>(game, options).run(limit);
}

bool winsWithoutMove(Game game)
{
    return game.outcome() == Outcome::Won || winByWaiting(game);
}

Result solveOrThrow(const Game& game, const Options& options)
{
    if (isEmpty(game.level().goal)) {
        return {.status = Status::Unsolvable, .isHopeless = true};
    }
    if (dependsOnChance(game.level())) {
        return {.doubt = Doubt::DependsOnChance};
    }
    const Game start = readyToMove(game);
    if (winsWithoutMove(start)) {
        return {.status = Status::Solved,
                .solutions = {Moves{}},
                .count = options.count ? std::optional<std::uint64_t>(1) : std::nullopt};
    }
    if (obstacleIn(start)) {
        return {.status = Status::Unsolvable, .isHopeless = true};
    }
    if (start.isOver()) {
        return {.status = Status::Unsolvable};
    }
    if (ColumnBound().outlook(start, 0) == Outlook::Hopeless) {
        return {.status = Status::Unsolvable, .isHopeless = true};
    }
    Result result = searchFrom(start, options);
    if (result.status != Status::Solved && waitingMatters(game.level())) {
        const bool isThrough = result.status == Status::Unsolvable;
        return {.doubt = isThrough ? Doubt::NeedsTiming : result.doubt, .states = result.states};
    }
    return result;
}

} // namespace

bool waitingMatters(const Level& level)
{
    return level.rise || !level.attacks.empty() || level.goal.survive;
}

Result solve(const Game& game, const Options& options)
{
    try {
        return solveOrThrow(game, options);
    } catch (const std::bad_alloc&) {
        if (options.budget.states) {
            throw;
        }
        return {.doubt = Doubt::OutOfMemory};
    }
}

bool provesLoss(const Game& game, const Result& result)
{
    if (result.status != Status::Unsolvable) {
        return false;
    }
    const Level& level = game.level();
    if (game.isOver() || isEmpty(level.goal) || obstacleIn(game)) {
        return true;
    }
    // The search neither raises, nor takes back a swap that is held.
    if (level.rise || game.heldSwap()) {
        return false;
    }
    if (level.swaps != Swaps::Live || (game.waitsForSwap() && game.movesLeft() == 1)) {
        return true;
    }
    if (!game.stack().settled()) {
        return game.movesLeft() == 0;
    }
    // The first swap is always made on a settled board, and the bound holds at any timing.
    const int moves = game.movesLeft().value_or(ranges::moves.high);
    if (moves > Table::mostMoves) {
        return ColumnBound().outlook(game, 0) == Outlook::Hopeless;
    }
    return moves <= 1 || ColumnBound().outlook(game, moves) != Outlook::Possible;
}

} // namespace chainfall::solver
