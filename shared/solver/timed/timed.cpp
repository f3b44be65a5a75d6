#include "solver/timed.h"

#include "model/script.h"
#include "solver/search/opening.h"
#include "solver/timed/search.h"

#include <new>

namespace chainfall::solver {
namespace {

/// Whether the moves win with none of them refused or left over.
bool winsWithEverySwap(const Game& game, const Moves& moves)
{
    const Game end = playOut(game, moves);
    return end.outcome() == Outcome::Won
           && end.tally().moves >= game.tally().moves + swapCount(moves);
}

/// Leaves out single moves and pairs that the win does not need.
Moves withoutDetours(const Game& start, Moves moves, const Allowance& allowance)
{
    // The swap that starts the clock has to stay at tick 1.
    const int kept = start.waitsForInput() ? 1 : 0;
    for (const int length : {1, 2, 1}) {
        for (auto first = std::ssize(moves) - length; first >= kept; --first) {
            if (allowance.isCancelledOrLate()) {
                return moves;
            }
            Moves fewer = moves;
            const auto last = std::min(first + length, std::ssize(moves));
            fewer.erase(fewer.begin() + first, fewer.begin() + last);
            if (winsWithEverySwap(start, fewer)) {
                moves = std::move(fewer);
            }
        }
    }
    return moves;
}

/// Gives each swap the tick in which it is made when the moves are played.
Moves withTicks(Game game, const Moves& moves)
{
    Moves timedMoves;
    for (Script script(moves); !script.finished() && !game.isOver();) {
        const Input input = script.next(game);
        game.step(input);
        if (input.swap) {
            timedMoves.push_back({input.swap, game.tick()});
        }
    }
    return timedMoves;
}

/// Where a settled board will do, the exact solver is far quicker, and its answer is the shortest.
std::optional<Moves> findSettledWin(const Game& game, const Options& options, Allowance& allowance)
{
    const Level& level = game.level();
    Budget budget = options.budget;
    if (level.rules == RuleSet::Stack) {
        const std::uint64_t glance = runsOnClock(level) ? 500 : 100'000;
        budget.states = std::min(glance, budget.states.value_or(2 * glance) / 2);
    }
    const Result result = solve(game, {.maxMoves = options.maxMoves, .budget = budget});
    allowance.spend(result.states);
    if (result.status != Status::Solved) {
        const std::optional<Game> later = settledWithoutSwap(game);
        return later ? findSettledWin(*later, options, allowance) : std::nullopt;
    }
    return withTicks(game, result.solutions.front());
}

std::optional<Moves> findTimedWin(Game start, const Options& options, Allowance& allowance)
{
    if (start.level().start != Start::FirstSwap) {
        start.begin();
    }
    const std::optional<Moves> moves = timed::search(start, options, allowance);
    return moves ? std::optional(withoutDetours(start, *moves, allowance)) : std::nullopt;
}

std::optional<Moves> findWin(const Game& game, const Options& options, Allowance& allowance)
{
    std::optional<Moves> moves = findSettledWin(game, options, allowance);
    if (!moves && game.level().rules == RuleSet::Stack) {
        moves = findTimedWin(game, options, allowance);
    }
    return moves && winsWithEverySwap(game, *moves) ? moves : std::nullopt;
}

} // namespace

Result solveTimed(const Game& game, const Options& options)
{
    if (dependsOnChance(game.level())) {
        return {.doubt = Doubt::DependsOnChance};
    }
    if (isEmpty(game.level().goal)) {
        return {};
    }
    Allowance allowance(options.budget);
    try {
        if (const std::optional<Moves> moves = findWin(game, options, allowance)) {
            return {.status = Status::Solved, .solutions = {*moves}, .states = allowance.spent()};
        }
    } catch (const std::bad_alloc&) {
        return {.doubt = Doubt::OutOfMemory, .states = allowance.spent()};
    }
    const Doubt doubt = allowance.isCancelled() ? Doubt::Cancelled : Doubt::OutOfBudget;
    return {.doubt = doubt, .states = allowance.spent()};
}

} // namespace chainfall::solver
