#include "solver/difficulty.h"

#include "model/script.h"
#include "solver/search/game_space.h"

#include <algorithm>
#include <bit>

namespace chainfall::solver {
namespace {

/// Four times the binary logarithm, rounded down. It is exact, as floating point might not be.
int quarterBitsOf(std::uint64_t number)
{
    const int dropped = std::max(0, static_cast<int>(std::bit_width(number)) - 16);
    const std::uint64_t top = number >> dropped;
    return 4 * dropped + static_cast<int>(std::bit_width(top * top * top * top)) - 1;
}

/// A clear whose merit a short search cannot see is taken for a wrong one.
bool isLure(const Game& game, Swap swap, int movesAfter, const Budget& budget)
{
    if (budget.isCancelled()) {
        return false;
    }
    Game next = game;
    swapAndSettle(next, swap);
    if (next.tally().matches == game.tally().matches) {
        return false;
    }
    const bool isPacked = game.level().rules == RuleSet::Stack && !runsOnClock(game.level());
    const Budget glance{.states = isPacked ? 5'000 : 200, .cancelled = budget.cancelled};
    return solve(next, {.maxMoves = movesAfter, .budget = glance}).status != Status::Solved;
}

} // namespace

int Hardness::rating() const
{
    constexpr int mostLures = 8;
    const int hundredths = 100 + 55 * (moves - 1) + 10 * (rarity - 3) + 45 * quietMoves
                           + 15 * std::min(lures, mostLures);
    return std::clamp((hundredths + 50) / 100, 1, 10);
}

Hardness hardnessOf(const Game& game, const Result& solved, const Budget& budget)
{
    CHAINFALL_EXPECT(solved.status == Status::Solved);
    const Moves& solution = solved.solutions.front();
    Hardness hardness{.moves = swapCount(solution)};
    int quarterBits = -quarterBitsOf(solved.count.value_or(1));
    int movesAfter = hardness.moves;
    Game position = readyToMove(game);
    for (const Move& move : solution) {
        --movesAfter;
        const std::vector<Swap> swaps = usefulSwaps(position);
        quarterBits += quarterBitsOf(swaps.size());
        hardness.lures += static_cast<int>(std::ranges::count_if(swaps, [&](Swap swap) {
            return swap != move.swap && isLure(position, swap, movesAfter, budget);
        }));
        const int matchesBefore = position.tally().matches;
        swapAndSettle(position, *move.swap);
        hardness.quietMoves += position.tally().matches == matchesBefore ? 1 : 0;
    }
    hardness.rarity = std::max(0, quarterBits / 4);
    return hardness;
}

} // namespace chainfall::solver
