// Each stage can be won at the speed of a hand, and only by playing.

#include "model/script.h"
#include "solver/computer_player.h"
#include "tests/project/campaign.h"

#include <gmock/gmock.h>

namespace chainfall::campaign {
namespace {

/// Strength 2 makes at most 4 inputs a second, and strength 3 at most 6.
int strengthForStage(const Level& level)
{
    return level.section == "The deep" ? 3 : 2;
}

Outcome outcomeOfComputer(const Level& level, int strength)
{
    constexpr int fiveMinutes = 5 * 60 * ticksPerSecond;
    ComputerPlayer player(strength);
    Game game(level);
    while (!game.isOver() && game.tick() < fiveMinutes) {
        game.step(player.next(game));
    }
    return game.outcome();
}

TEST(StagesPack, KeepsTheIdsThatProgressIsStoredUnder)
{
    for (const char* id :
         {"first-rows", "buying-time", "high-water", "falling-rocks", "the-siege"}) {
        EXPECT_THAT(levelsOf("rising-tide"), testing::Contains(testing::Field(&Level::id, id)));
    }
}

TEST(StagesPack, EveryStageRisesFromAFixedSeedAndIsNotWonByWaiting)
{
    ASSERT_GE(std::ssize(levelsOf("rising-tide")), 20);
    for (const Level& level : levelsOf("rising-tide")) {
        SCOPED_TRACE(level.id);
        EXPECT_TRUE(level.rise.has_value());
        EXPECT_TRUE(level.seed.has_value());
        EXPECT_FALSE(wins(level, {}));
    }
}

TEST(StagesPack, TheComputerWinsEveryStageAtHumanSpeed)
{
    for (const Level& level : levelsOf("rising-tide")) {
        SCOPED_TRACE(level.id);
        const int strength = strengthForStage(level);
        EXPECT_GE(ComputerPlayer(strength).ticksPerAction(), ticksPerSecond / 6);
        EXPECT_EQ(outcomeOfComputer(level, strength), Outcome::Won);
    }
}

TEST(StagesPack, TheWeakestComputerWinsTheFirstSectionAndNoneOfTheLast)
{
    const std::vector<Level> stages = levelsOf("rising-tide");
    for (const Level& level : stages) {
        SCOPED_TRACE(level.id);
        if (level.section == stages.front().section) {
            EXPECT_EQ(outcomeOfComputer(level, ComputerPlayer::weakest), Outcome::Won);
        } else if (level.section == stages.back().section) {
            EXPECT_EQ(outcomeOfComputer(level, ComputerPlayer::weakest), Outcome::Lost);
        }
    }
}

} // namespace
} // namespace chainfall::campaign
