#include "model/script.h"
#include "solver/canonical.h"
#include "solver/difficulty.h"
#include "solver/generator.h"

#include <gmock/gmock.h>

#include <set>

namespace chainfall::solver {
namespace {

constexpr std::int64_t newYear2027 = 2'461'407;

TEST(PuzzleOfDifficulty, IsRatedWithinOneOfWhatWasAskedFor)
{
    for (int difficulty = 1; difficulty <= (contractsAreOn ? 6 : 10); ++difficulty) {
        const Game game(puzzleOfDifficulty(difficulty, 1).value());
        EXPECT_NEAR(difficultyOf(game, solve(game, {.count = true})), difficulty, 1);
    }
}

TEST(PuzzleOfDifficulty, DependsOnTheSeed)
{
    EXPECT_EQ(puzzleOfDifficulty(3, 1), puzzleOfDifficulty(3, 1));
    EXPECT_NE(puzzleOfDifficulty(3, 1), puzzleOfDifficulty(3, 2));
}

TEST(DailyPuzzle, IsPinned)
{
    // If this fails, players on different versions or platforms get different puzzles.
    const Level level = dailyPuzzle(newYear2027).value();
    EXPECT_THAT(pictureOf(level),
                testing::ElementsAre("...R..", "..YBB.", "..YPP.", "..GYG.", "..YRR.", "..BGP."));
    EXPECT_EQ(textOf(level.solution), "c3-d3 c2-d2 d3-e3");
}

TEST(DailyPuzzle, DoesNotDependOnThreadsTimeOrMemory)
{
    const Budget tight{
        .time = std::chrono::milliseconds(0), .states = 1, .memoryBytes = 1, .threads = 3};
    EXPECT_EQ(dailyPuzzle(newYear2027, tight), dailyPuzzle(newYear2027, {.threads = 1}));
}

TEST(DailyPuzzle, IsNewAndCanBeWonEveryDay)
{
    constexpr std::size_t days = contractsAreOn ? 7 : 70;
    std::set<std::string> forms;
    for (std::size_t day = 0; day < days; ++day) {
        const Level level = dailyPuzzle(newYear2027 + static_cast<int>(day)).value();
        EXPECT_TRUE(wins(level, level.solution));
        forms.insert(canonicalForm(level));
    }
    EXPECT_EQ(forms.size(), days);
}

TEST(SinglePuzzles, AreNothingWhenCancelled)
{
    const std::atomic<bool> cancelled = true;
    EXPECT_EQ(dailyPuzzle(newYear2027, {.cancelled = &cancelled}), std::nullopt);
    EXPECT_EQ(puzzleOfDifficulty(5, 1, {.cancelled = &cancelled}), std::nullopt);
}

} // namespace
} // namespace chainfall::solver
