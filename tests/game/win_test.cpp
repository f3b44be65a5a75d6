#include "game/modes/win.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using game::Win;

TEST(Win, AStarIsForTheFewestMovesWithoutAHint)
{
    EXPECT_EQ((Win{2, false, Win::Length::Fewest}.mark()), game::Mark::Starred);
    EXPECT_EQ((Win{2, false, Win::Length::FewestKnown}.mark()), game::Mark::Starred);
    EXPECT_EQ((Win{2, true, Win::Length::Fewest}.mark()), game::Mark::Solved);
    EXPECT_EQ((Win{3, false, Win::Length::Longer}.mark()), game::Mark::Solved);
    EXPECT_EQ((Win{2, false, Win::Length::Unknown}.mark()), game::Mark::Solved);
}

TEST(Win, TheFewestIsSaidOnlyOfWhatWasProved)
{
    Level level = levelFrom(R"({"swaps": "settled", "board": ["R.R..R"], "goal": {"clearAll": true},
                                "solution": "a1-b1 e1-f1 d1-e1"})");
    EXPECT_EQ(game::lengthOfWin(level, 3, {}), Win::Length::Fewest);
    EXPECT_EQ(game::lengthOfWin(level, 4, {}), Win::Length::Longer);

    const std::atomic<bool> stopped = true;
    EXPECT_EQ(game::lengthOfWin(level, 3, {.cancelled = &stopped}), Win::Length::FewestKnown);
    EXPECT_THAT((Win{3, false, Win::Length::FewestKnown}.text().toStdString()),
                testing::HasSubstr("no shorter win is known"));
    level.solution.clear();
    EXPECT_EQ(game::lengthOfWin(level, 3, {.cancelled = &stopped}), Win::Length::Unknown);
}

} // namespace
} // namespace chainfall::test
