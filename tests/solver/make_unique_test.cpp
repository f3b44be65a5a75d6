#include "solver/verdict.h"
#include "tests/solver/plain_search.h"
#include "tests/solver/sample_levels.h"
#include "tests/solver/small_levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

using test::ample;
using test::levelFrom;
using test::puzzle;
using testing::IsEmpty;

void expectUnique(Level level, const CellChange& change)
{
    level.board->set(change.cell, change.color);
    const Game game(level);
    EXPECT_TRUE(game.settled());
    const std::vector<Moves> solutions = test::plainSearch(game, {change.moves}).solutions;
    ASSERT_EQ(solutions.size(), 1U) << test::describe(level);
    EXPECT_EQ(swapCount(solutions.front()), change.moves);
}

TEST(MakeUnique, SuggestsOnlyChangesThatLeaveOneSolutionAndTheClosestFirst)
{
    int suggestions = 0;
    for (int seed = 1; seed <= test::trialsFor(120); ++seed) {
        Level level =
            test::smallLevel(seed % 2 == 0 ? test::Flavor::Plain : test::Flavor::Cascade, seed);
        level.limits.moves = level.rules == RuleSet::Stack ? 3 : 2;
        const Result before = solve(Game(level));
        const int wanted =
            before.status == Status::Solved ? before.fewestMoves : *level.limits.moves;
        const std::vector<CellChange> changes = changesThatMakeUnique(level, 3, ample);
        EXPECT_LE(changes.size(), 3U);
        EXPECT_TRUE(std::ranges::is_sorted(changes, {}, [&](const CellChange& change) {
            return std::abs(change.moves - wanted);
        }));
        for (const CellChange& change : changes) {
            expectUnique(level, change);
            ++suggestions;
        }
    }
    EXPECT_GT(suggestions, test::trialsFor(60));
}

TEST(MakeUnique, CanMendALevelWithABlockTooMany)
{
    const std::vector<CellChange> changes =
        changesThatMakeUnique(puzzle(R"("RR.R.G")", R"("limits": {"moves": 1})"), 1, ample);
    ASSERT_EQ(changes.size(), 1U);
    EXPECT_EQ(changes[0].cell, (Cell{5, 0}));
    EXPECT_EQ(changes[0].color, Color::None);
}

TEST(MakeUnique, HasNothingForARandomBoardOrOnceCancelled)
{
    EXPECT_THAT(changesThatMakeUnique(levelFrom(R"({"goal": {"score": 30}})"), 3, ample),
                IsEmpty());
    const std::atomic<bool> cancelled = true;
    EXPECT_THAT(changesThatMakeUnique(puzzle(R"("R.R.R.")"), 3, {.cancelled = &cancelled}),
                IsEmpty());
}

} // namespace
} // namespace chainfall::solver
