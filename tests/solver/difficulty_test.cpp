#include "solver/difficulty.h"
#include "tests/solver/sample_levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

using test::puzzle;

Hardness hardnessOfLevel(const Level& level)
{
    const Game game(level);
    return hardnessOf(game, solve(game, {.count = true}));
}

TEST(Difficulty, CountsQuietMovesAndTemptingWrongClears)
{
    EXPECT_EQ(hardnessOfLevel(puzzle(R"("RR.R..")")), (Hardness{1, 1, 0, 0}));
    EXPECT_EQ(hardnessOfLevel(puzzle(R"("RR...R")")), (Hardness{3, 4, 2, 0}));
    // One swap lines up three reds and leaves the fourth over; another takes all four.
    EXPECT_EQ(hardnessOfLevel(puzzle(R"(".R....", ".R....", "RX....", "XR....")")),
              (Hardness{1, 3, 0, 1}));
}

TEST(Difficulty, RisesWithEachIngredientAndStaysFromOneToTen)
{
    const int usual = Hardness{3, 11, 1, 0}.rating();
    EXPECT_GT((Hardness{5, 11, 1, 0}.rating()), usual);
    EXPECT_GT((Hardness{3, 21, 1, 0}.rating()), usual);
    EXPECT_GT((Hardness{3, 11, 2, 0}.rating()), usual);
    EXPECT_GT((Hardness{3, 11, 1, 7}.rating()), usual);
    EXPECT_EQ(Hardness{}.rating(), 1);
    EXPECT_EQ((Hardness{12, 40, 9, 30}.rating()), 10);
}

} // namespace
} // namespace chainfall::solver
