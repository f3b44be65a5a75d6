#include "solver/timed.h"

#include "model/script.h"
#include "solver/timed/search.h"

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
            if (allowance.isCancelled() || allowance.isOutOfTime()) {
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

std::optional<Moves> findTimedWin(Game start, const Options& options, Allowance& allowance)
{
    if (start.level().start != Start::FirstSwap) {
        start.begin();
    }
    const std::optional<Moves> moves = timed::search(start, options, allowance);
    return moves ? std::optional(withoutDetours(start, *moves, allowance)) : std::nullopt;
}

} // namespace

Result solveTimed(const Game& game, const Options& options)
{
    if (dependsOnChance(game.level())) {
        return {.doubt = Doubt::DependsOnChance};
    }
    if (game.level().rules != RuleSet::Stack || isEmpty(game.level().goal)) {
        return {};
    }
    Allowance allowance(options.budget);
    const std::optional<Moves> moves = findTimedWin(game, options, allowance);
    if (moves && winsWithEverySwap(game, *moves)) {
        return {.status = Status::Solved, .solutions = {*moves}, .states = allowance.spent()};
    }
    const Doubt doubt = allowance.isCancelled() ? Doubt::Cancelled : Doubt::OutOfBudget;
    return {.doubt = doubt, .states = allowance.spent()};
}

} // namespace chainfall::solver
