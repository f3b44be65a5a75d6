#include "solver/bots/choice.h"

#include "model/script.h"
#include "solver/bots/worth.h"

#include <algorithm>

namespace chainfall::solver {
namespace bots {
namespace {

constexpr int worthOfWin = 1 << 28;

struct Candidate {
    Swap swap;
    int worth = 0;
};

Game after(Game game, Swap swap)
{
    swapAndSettle(game, swap);
    return game;
}

int worthForGoal(const Game& game)
{
    return game.outcome() == Outcome::Won ? worthOfWin : -workLeft(game);
}

/// Each tile that is still unknown may set off a chain.
int worthWithProspects(const Game& game)
{
    if (game.outcome() == Outcome::Won) {
        return worthOfWin;
    }
    const int work = workLeft(game);
    const int unknown = game.cascade().board().cellsOf(Color::Stone).size();
    return prospectsOf(game) + unknown / 2 - work;
}

/// The best first, and equals in the order given.
std::vector<Candidate> ranked(const Game& seen, const std::vector<Swap>& swaps,
                              int (*worthOf)(const Game&))
{
    std::vector<Candidate> candidates;
    candidates.reserve(swaps.size());
    for (const Swap swap : swaps) {
        candidates.push_back({swap, worthOf(after(seen, swap))});
    }
    std::ranges::stable_sort(candidates, std::greater(), &Candidate::worth);
    return candidates;
}

/// What is in hand counts for more than a second move, which new tiles may spoil or better.
int worthWithSecondMove(const Game& seen, const Candidate& first)
{
    const Game next = after(seen, first.swap);
    int best = first.worth;
    for (const Swap swap : next.isOver() ? std::vector<Swap>() : next.acceptedSwaps()) {
        best = std::max(best, worthWithProspects(after(next, swap)));
    }
    const bool endsForGood = next.outcome() == Outcome::Lost && !refillsAtRandom(next.level());
    return endsForGood ? -worthOfWin : first.worth + (best - first.worth) * 3 / 4;
}

Swap plannedSwap(const Game& seen, const std::vector<Swap>& swaps)
{
    constexpr std::size_t mostFollowed = 8;
    std::vector<Candidate> candidates = ranked(seen, swaps, worthWithProspects);
    if (candidates.front().worth == worthOfWin) {
        return candidates.front().swap;
    }
    candidates.resize(std::min(candidates.size(), mostFollowed));
    for (Candidate& candidate : candidates) {
        candidate.worth = worthWithSecondMove(seen, candidate);
    }
    return std::ranges::max(candidates, {}, &Candidate::worth).swap;
}

} // namespace
} // namespace bots

std::optional<Swap> swapChosenBy(Bot bot, const Game& game, Random& random)
{
    const Game seen = game.asSeen();
    std::vector<Swap> swaps = seen.acceptedSwaps();
    const bool seesAny = !swaps.empty();
    if (!seesAny) {
        swaps = game.acceptedSwaps(); // A player finds these by trying, which costs nothing.
    }
    if (swaps.empty()) {
        return std::nullopt;
    }
    random.shuffle(swaps);
    if (bot == Bot::Random || !seesAny) {
        return swaps.front();
    }
    return bot == Bot::Greedy ? bots::ranked(seen, swaps, bots::worthForGoal).front().swap
                              : bots::plannedSwap(seen, swaps);
}

} // namespace chainfall::solver
