#include "net/race.h"

#include "model/script.h"
#include "net/deed.h"
#include "net/parting.h"
#include "solver/generator.h"

namespace chainfall::net {

/// They go by recipe and not by rating, so that a better estimate of difficulty leaves them alone.
std::vector<Level> racePuzzles(Seed seed)
{
    static constexpr std::array<solver::Recipe, 8> recipes{{
        {.moves = 1, .blocks = 12},
        {.moves = 2, .blocks = 10},
        {.moves = 2, .blocks = 13},
        {.moves = 3, .blocks = 10},
        {.moves = 3, .blocks = 12},
        {.moves = 3, .blocks = 13},
        {.moves = 3, .blocks = 15},
        {.moves = 4, .blocks = 12},
    }};
    Random random(seed);
    std::vector<Level> puzzles;
    while (puzzles.size() < recipes.size()) {
        solver::Recipe recipe = recipes[puzzles.size()];
        recipe.seed = random.next();
        std::ranges::move(solver::generate(recipe, {.threads = 1}).levels,
                          std::back_inserter(puzzles));
    }
    return puzzles;
}

Race::Race(Seed seed, int side, Send send)
    : side_(side)
    , send_(std::move(send))
    , puzzles_(racePuzzles(seed))
{
}

std::optional<int> Race::finish(int player) const
{
    return solved(player) == puzzlesToWin ? std::optional(solved_[player].back().tick)
                                          : std::nullopt;
}

DuelResult Race::result() const
{
    if (!hasStopped_[0] || !hasStopped_[1]) {
        return DuelResult::Open;
    }
    if (finish(0) == finish(1)) {
        return DuelResult::Draw;
    }
    const int never = latestTick + 1;
    return finish(0).value_or(never) < finish(1).value_or(never) ? DuelResult::FirstWins
                                                                 : DuelResult::SecondWins;
}

void Race::advance()
{
    if (!hasStopped_[side_] && tick_ < latestTick) {
        ++tick_;
        stopIfDecided();
    }
}

void Race::solve(const Moves& moves)
{
    if (isRunning()) {
        solved_[side_].push_back({current_, tick_, bytesOfSwaps(moves)});
        send_(solved_[side_].back());
        stopIfDecided();
        skip();
    }
}

void Race::skip()
{
    if (isRunning()) {
        do {
            current_ = (current_ + 1) % puzzleCount();
        } while (hasSolved(side_, current_));
    }
}

void Race::take(const Solved& solved)
{
    const int rival = 1 - side_;
    const int earliest = solved_[rival].empty() ? 0 : solved_[rival].back().tick;
    insist(!hasStopped_[rival] && !finish(rival)
           && Range{earliest, latestTick}.contains(solved.tick));
    insist(Range{0, puzzleCount() - 1}.contains(solved.puzzle) && !hasSolved(rival, solved.puzzle));
    insist(wins(puzzles_[solved.puzzle], untimed(swapsIn(solved.swaps))));
    solved_[rival].push_back(solved);
    stopIfDecided();
}

void Race::take(const Stopped& /*stopped*/)
{
    insist(!hasStopped_[1 - side_] && (finish(0) || finish(1)));
    hasStopped_[1 - side_] = true;
}

bool Race::hasSolved(int player, int puzzle) const
{
    return std::ranges::find(solved_[player], puzzle, &Solved::puzzle) != solved_[player].end();
}

void Race::stopIfDecided()
{
    const bool isTooLate = tick_ > finish(1 - side_).value_or(latestTick);
    if (!hasStopped_[side_] && (finish(side_) || isTooLate)) {
        hasStopped_[side_] = true;
        send_(Stopped{});
    }
}

} // namespace chainfall::net
