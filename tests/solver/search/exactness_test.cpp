// The whole solver, held against searches that take no short cut.

#include "model/script.h"
#include "model/validate.h"
#include "solver/search/game_space.h"
#include "solver/solve.h"
#include "tests/solver/plain_search.h"
#include "tests/solver/small_levels.h"

#include <gmock/gmock.h>

#include <set>

namespace chainfall::solver {
namespace {

using test::Flavor;

struct Trial {
    const char* name;
    Flavor flavor;
    int seeds;
    int moves;
};

std::ostream& operator<<(std::ostream& out, const Trial& trial)
{
    return out << trial.name;
}

std::vector<std::string> textsOf(const std::vector<Moves>& solutions)
{
    std::vector<std::string> texts;
    texts.reserve(solutions.size());
    for (const Moves& moves : solutions) {
        texts.push_back(textOf(moves));
    }
    return texts;
}

/// Returns whether the game can be won.
bool expectSameAsPlainSearch(const Game& game, int moves)
{
    const std::vector<Moves> expected = test::plainSearch(game, {moves}).solutions;
    const Result all = solve(game, {.maxMoves = moves, .count = true, .mostListed = 100'000});
    EXPECT_EQ(textsOf(all.solutions), textsOf(expected));
    EXPECT_EQ(all.count.value_or(0), expected.size());
    if (expected.empty()) {
        EXPECT_TRUE(all.status == Status::Unsolvable || all.doubt == Doubt::NeedsTiming);
        return false;
    }
    EXPECT_THAT(solve(game, {.maxMoves = moves}).solutions, testing::ElementsAre(expected.front()));
    EXPECT_EQ(playOut(game, expected.front()).outcome(), Outcome::Won);
    return true;
}

class AgainstPlainSearch : public testing::TestWithParam<Trial> { };

TEST_P(AgainstPlainSearch, FindsTheSameSolutionsInTheSameOrder)
{
    const Trial trial = GetParam();
    const int seeds = test::trialsFor(trial.seeds);
    int solvable = 0;
    for (int seed = 1; seed <= seeds && !HasFailure(); ++seed) {
        Level level = test::smallLevel(trial.flavor, seed);
        if (seed % 2 == 0) {
            level.limits.moves = trial.moves;
        }
        SCOPED_TRACE(test::describe(level));
        ASSERT_TRUE(validate(level).empty());
        Game game(level);
        if (const auto swaps = usefulSwaps(readyToMove(game)); seed % 5 == 0 && !swaps.empty()) {
            game = readyToMove(game);
            game.step({.swap = Random(seed).pick(swaps)}); // From mid-play, while things move.
        }
        solvable += expectSameAsPlainSearch(game, trial.moves) ? 1 : 0;
    }
    EXPECT_GT(solvable, seeds / 8);
    EXPECT_LT(solvable, seeds);
}

INSTANTIATE_TEST_SUITE_P(Solver, AgainstPlainSearch,
                         testing::Values(Trial{"Plain", Flavor::Plain, 96, 4},
                                         Trial{"Garbage", Flavor::Garbage, 480, 3},
                                         Trial{"Tall", Flavor::Tall, 240, 3},
                                         Trial{"Goals", Flavor::Goals, 360, 3},
                                         Trial{"Unsettled", Flavor::Unsettled, 360, 3},
                                         Trial{"Clock", Flavor::Clock, 180, 3},
                                         Trial{"Cascade", Flavor::Cascade, 1200, 3}),
                         testing::PrintToStringParamName());

/// Visits every position that swaps can reach, however many they take.
bool canEverBeWon(const Game& start)
{
    std::set<std::pair<std::vector<std::string>, int>> seen;
    for (std::vector<Game> open{start}; !open.empty();) {
        const Game game = open.back();
        open.pop_back();
        for (const Swap swap : game.acceptedSwaps()) {
            Game next = game;
            swapAndSettle(next, swap);
            if (next.outcome() == Outcome::Won) {
                return true;
            }
            if (seen.emplace(next.picture(), next.stack().supply().revealsUsed()).second) {
                open.push_back(next);
            }
        }
    }
    return false;
}

TEST(HopelessLevels, HaveNoWinAtAnyDepth)
{
    int proofs = 0;
    for (int seed = 1; seed <= test::trialsFor(600); ++seed) {
        const Game game = readyToMove(Game(test::smallLevel(Flavor::Garbage, seed)));
        const Result result = solve(game, {.budget = {.states = 2'000}});
        if (result.isHopeless && result.states > 0) {
            ASSERT_FALSE(canEverBeWon(game)) << test::describe(game.level());
            ++proofs;
        }
    }
    EXPECT_GT(proofs, 0);
}

} // namespace
} // namespace chainfall::solver
