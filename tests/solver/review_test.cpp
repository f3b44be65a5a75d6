#include "model/script.h"
#include "model/validate.h"
#include "solver/review.h"
#include "tests/support/computer_duel.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

/// Ten seconds of a level, with some timed moves.
Replay tenSecondsOf(const std::string& keys, const char* moves = "", Seed seed = 1)
{
    Replay replay{SoloPlay{test::levelFrom("{" + keys + "}"), seed, test::movesFrom(moves)},
                  {.ticks = 10 * ticksPerSecond}};
    replay.result = replayedResult(replay);
    return replay;
}

const std::string chainOfThree =
    R"("board": ["B.....", "G.....", "R.....", "R.....", "XRX...", "GXX...", "GXX...", "BXX...", "BXX..."])";

TEST(Review, FindsAChainThatWasLeftAndNotOneThatWasMade)
{
    const std::vector<Chance> chances = missedChances(tenSecondsOf(chainOfThree), 0);
    ASSERT_EQ(chances.size(), 1);
    EXPECT_EQ(chances[0].kind, Chance::Kind::Chain);
    EXPECT_EQ(chances[0].size, 3);
    EXPECT_EQ(chances[0].made, 0);
    EXPECT_EQ(chances[0].exercise.level.goal, (Goal{.chain = 3}));
    EXPECT_EQ(chances[0].exercise.level.limits.moves, 1);
    EXPECT_THAT(missedChances(tenSecondsOf(chainOfThree, "a5-b5@200"), 0), testing::IsEmpty());
}

TEST(Review, FindsGarbageThatCouldHaveBeenBrokenAndTakesAnyWayToDoIt)
{
    const std::vector<Chance> chances = missedChances(
        tenSecondsOf(
            R"("board": ["######", "RRXRXG", "XXXXXG", "XXXXGX"], "garbage": [{"at": "a4", "width": 6}])"),
        0);
    ASSERT_EQ(chances.size(), 1);
    EXPECT_EQ(chances[0].kind, Chance::Kind::Break);
    EXPECT_EQ(chances[0].size, 6);
    EXPECT_THAT(chances[0].exercise.solutions,
                testing::ElementsAre(test::movesFrom("e1-f1"), test::movesFrom("c3-d3")));
}

TEST(Review, KnowsNothingOfWhatASlabWillRelease)
{
    const std::string keys =
        R"("board": ["###...", "RRXR..", "GGXX.."], "garbage": [{"at": "a3", "width": 3}])";
    const Level first =
        missedChances(tenSecondsOf(keys + R"(, "reveals": ["GGGGGG"])"), 0).at(0).exercise.level;
    for (Seed seed = 1; seed < 5; ++seed) {
        EXPECT_EQ(missedChances(tenSecondsOf(keys, "", seed), 0).at(0).exercise.level, first);
    }
}

TEST(Review, GivesProvedPuzzlesOnTheBoardsOfTheGame)
{
    int found = 0;
    for (Seed seed = 0; seed < (contractsAreOn ? 1U : 6U); ++seed) {
        test::ComputerDuel game({{3, 3}, seed}, 1, 2);
        game.playTo((contractsAreOn ? 20 : 60) * ticksPerSecond);
        Playback playback(replayOf(game.duel, game.moves));
        const int player = static_cast<int>(seed % 2);
        std::vector<int> percents;
        const std::vector<Chance> chances = missedChances(
            playback.replay(), player, {}, [&](int percent) { percents.push_back(percent); });
        EXPECT_TRUE(std::ranges::is_sorted(percents) && percents.back() <= 100);
        EXPECT_TRUE(std::ranges::is_sorted(chances, {}, &Chance::tick));
        for (const Chance& chance : chances) {
            const Level& level = chance.exercise.level;
            playback.seek(chance.tick);
            for (const Cell cell : stack::visibleArea) {
                ASSERT_EQ(level.board->at(cell), playback.game(player).blockAt(cell)) << seed;
            }
            EXPECT_THAT(validate(level), testing::IsEmpty());
            EXPECT_TRUE(wins(level, level.solution) && !dependsOnChance(level));
            EXPECT_GT(chance.size, chance.made);
            ++found;
        }
    }
    EXPECT_GT(found, 0);
}

TEST(Review, BlamesNobodyForWhatTheClockLeftNoTimeFor)
{
    EXPECT_THAT(missedChances(tenSecondsOf(chainOfThree + R"(, "limits": {"seconds": 3})"), 0),
                testing::IsEmpty());
}

TEST(Review, FindsNothingOnceCancelled)
{
    const std::atomic<bool> cancelled = true;
    EXPECT_THAT(missedChances(tenSecondsOf(chainOfThree), 0, {.cancelled = &cancelled}),
                testing::IsEmpty());
}

} // namespace
} // namespace chainfall::solver
