// The Cascade pack: exact puzzles that never refill, and goal levels that do.

#include "solver/cascade_bot.h"
#include "solver/solve.h"
#include "tests/project/campaign.h"

#include <gmock/gmock.h>

namespace chainfall::campaign {
namespace {

std::vector<Level> cascadeLevelsWith(Fill fill)
{
    std::vector<Level> found = levelsOf("cascade-corner");
    std::erase_if(found, [fill](const Level& level) { return level.fill != fill; });
    return found;
}

/// A copy for each extra that the level has, with that one turned off.
std::vector<Level> copiesWithoutAnExtra(const Level& level)
{
    std::vector<Level> copies(3, level);
    copies[0].cascade.shiny = {};
    copies[1].cascade.lineClears = false;
    copies[2].cascade.blasts = false;
    std::erase(copies, level);
    return copies;
}

TEST(CascadePack, HasAtLeast42LevelsOfItsRuleSet)
{
    const std::vector<Level> all = levelsOf("cascade-corner");
    EXPECT_GE(std::ssize(all), 42);
    EXPECT_THAT(all, testing::Each(testing::Field(&Level::rules, RuleSet::Cascade)));
}

TEST(CascadePack, KeepsTheIdsThatProgressIsStoredUnder)
{
    for (const char* id : {"up-and-down", "shine", "four-in-a-row", "terraces", "twin-peaks"}) {
        EXPECT_THAT(levelsOf("cascade-corner"), testing::Contains(testing::Field(&Level::id, id)));
    }
}

TEST(CascadePack, EveryPuzzleHasOneSolutionAndNoMoveToSpare)
{
    const std::vector<Level> puzzles = cascadeLevelsWith(Fill::None);
    ASSERT_GE(std::ssize(puzzles), 20);
    for (const Level& level : puzzles) {
        SCOPED_TRACE(level.id);
        const solver::Result result = solver::solve(Game(level), {.count = true});
        ASSERT_EQ(result.status, solver::Status::Solved);
        EXPECT_EQ(swapCount(result.solutions.at(0)), level.limits.moves);
        EXPECT_EQ(result.count, 1U);
    }
}

TEST(CascadePack, APuzzleNeedsEveryExtraThatItHas)
{
    int tried = 0;
    for (const Level& level : cascadeLevelsWith(Fill::None)) {
        for (const Level& copy : copiesWithoutAnExtra(level)) {
            EXPECT_EQ(solver::solve(Game(copy)).status, solver::Status::Unsolvable) << level.id;
            ++tried;
        }
    }
    EXPECT_GE(tried, 6);
}

TEST(CascadePack, TheBotWinsEachGoalLevelLessOftenThanTheOneBefore)
{
    constexpr int games = 500;
    std::vector<int> botWins;
    for (const Level& level : cascadeLevelsWith(Fill::Random)) {
        EXPECT_TRUE(level.seed.has_value()) << level.id;
        botWins.push_back(solver::botWinRate(level, games).wins);
    }
    SCOPED_TRACE(testing::PrintToString(botWins));
    ASSERT_GE(std::ssize(botWins), 20);
    EXPECT_EQ(std::ranges::adjacent_find(botWins, std::less_equal()), botWins.end());
    EXPECT_GE(botWins.front(), games * 9 / 10);
    EXPECT_LE(botWins.back(), games / 20);
    EXPECT_GT(botWins.back(), 0);
}

} // namespace
} // namespace chainfall::campaign
