// Each Timing puzzle needs a swap while things move, and leaves a hand time to make it.

#include "model/script.h"
#include "solver/solve.h"
#include "tests/project/campaign.h"

#include <gmock/gmock.h>

namespace chainfall::campaign {
namespace {

TEST(TimingPack, NoPuzzleIsWonWithSwapsOnASettledBoard)
{
    ASSERT_GE(std::ssize(levelsOf("timing")), 16);
    for (const Level& level : levelsOf("timing")) {
        SCOPED_TRACE(level.id);
        EXPECT_EQ(level.limits.moves, swapCount(level.solution));
        EXPECT_EQ(solver::solve(Game(level)).status, solver::Status::Unsolvable);
    }
}

TEST(TimingPack, EveryTimedSwapMayComeSixTicksEarlyOrLate)
{
    constexpr int leeway = 6;
    for (const Level& level : levelsOf("timing")) {
        // The first swap starts the clock, so it cannot be early or late.
        for (std::size_t index = 1; index < level.solution.size(); ++index) {
            for (int offset = -leeway; offset <= leeway; ++offset) {
                Moves moves = level.solution;
                moves[index].tick.value() += offset;
                EXPECT_TRUE(wins(level, moves)) << level.id << ": " << textOf(moves);
            }
        }
    }
}

TEST(TimingPack, EveryPuzzleIsSlowAndWaitsForTheFirstSwap)
{
    for (const Level& level : levelsOf("timing")) {
        SCOPED_TRACE(level.id);
        EXPECT_LE(level.tempo, 2);
        EXPECT_EQ(level.start, Start::FirstSwap);
        EXPECT_EQ(level.solution.at(0).tick, std::nullopt);
    }
}

TEST(TimingPack, SwapsAreAtLeastHalfASecondApart)
{
    for (const Level& level : levelsOf("timing")) {
        for (std::size_t index = 1; index < level.solution.size(); ++index) {
            const int before = level.solution[index - 1].tick.value_or(1);
            EXPECT_GE(level.solution[index].tick.value() - before, ticksPerSecond / 2) << level.id;
        }
    }
}

} // namespace
} // namespace chainfall::campaign
