#include "tests/model/playing.h"
#include "tests/support/random_levels.h"

namespace chainfall::test {
namespace {

TEST(Script, MakesAnUntimedSwapAsSoonAsTheBoardIsSettled)
{
    EXPECT_THAT(traced("swap", R"({"board": ["RR.RGB"]})", "c1-d1 e1-f1 e1-f1"),
                ElementsAre("1 swap c1-d1", "83 swap e1-f1", "87 swap e1-f1"));
}

TEST(Script, CountsTimedMovesFromTickOneWhateverTheStart)
{
    for (const std::string start : {"now", "countdown", "firstInput", "firstSwap"}) {
        EXPECT_THAT(
            traced("swap", R"({"board": ["R....."], "start": ")" + start + "\"}", "a1-b1@7"),
            ElementsAre("7 swap a1-b1"));
    }
}

TEST(Script, MakesATimedSwapThatIsOverdueAtOnce)
{
    EXPECT_THAT(traced("swap", R"({"board": ["RRRGBY"]})", "e1-f1 d1-e1@5"),
                ElementsAre("79 swap e1-f1", "80 swap d1-e1"));
}

TEST(Script, SwapsOnAFloatingBoardThatWaitsForInput)
{
    const std::string level = R"({"board": ["G.....", "......", "R....."], "swaps": "settled", )";
    EXPECT_THAT(traced("swap", level + R"("start": "firstSwap"})", "a3-b3"),
                ElementsAre("1 swap a3-b3"));
    EXPECT_THAT(traced("swap", level + R"("start": "firstInput"})", "a3-b3"),
                ElementsAre("1 swap a3-b3"));
    EXPECT_THAT(traced("swap", level + R"("start": "countdown"})", "a3-b3"), IsEmpty());
}

TEST(Script, DoesNotStartAFirstSwapLevelWithARefusedSwap)
{
    const auto* level = R"({"board": ["G.....", "......", "R....."], "start": "firstSwap"})";
    EXPECT_THAT(traced("3-", level, "e3-f3 a3-b3"), ElementsAre("0 refused e3-f3", "1 swap a3-b3"));
    EXPECT_FALSE(playedOut(level, "e3-f3").isOver());
}

TEST(PlayOut, MakesALastSwapThatIsHeld)
{
    EXPECT_THAT(playedOut(R"({"board": ["RRRG.."], "swaps": "settled"})", "d1-e1@2").picture(),
                ElementsAre("....G."));
}

TEST(PlayOut, FinishesALastRaise)
{
    EXPECT_EQ(playedOut(R"({"board": [], "rise": {}})", "raise@1").tally().rows, 1);
}

TEST(PlayOut, WaitsForAWinThatTimeBrings)
{
    EXPECT_EQ(playedOut(R"({"board": [], "goal": {"survive": 90}})").tick(), 90 * 60);
    EXPECT_TRUE(wins(levelFrom(R"({"board": ["R.....", "R....."], "rise": {"rows": ["RXXXXX"]},
                                   "goal": {"clearAll": true}})"),
                     {}));
}

TEST(PlayOut, LeavesAGameOpenThatWaitingWouldLose)
{
    const Game game = playedOut(R"({"board": ["R....."], "rise": {}, "fill": "stone",
                                    "goal": {"clearAll": true}, "limits": {"seconds": 9}})",
                                "a1-b1");
    EXPECT_EQ(game.outcome(), Outcome::Open);
    EXPECT_THAT(game.picture(), ElementsAre(".R...."));
}

TEST(PlayOut, EndsAlthoughAnAttackCanNeverDrop)
{
    const Game game = playedOut(R"({"board": [], "goal": {"garbage": "cleared"},
        "garbage": [{"at": "a1", "width": 6, "height": 12}], "attacks": [{"tick": 9, "width": 6}]})");
    EXPECT_EQ(game.outcome(), Outcome::Open);
}

TEST(PlayOut, EndsSettledOrOverAndAgreesWithSteppingEveryTick)
{
    for (Seed seed = 0; seed < seedsFor(1000); ++seed) {
        Random random(seed);
        const Level level = seed % 2 == 0 ? randomStackLevel(random) : randomCascadeLevel(random);
        const Game end = playOut(Game(level, seed), level.solution);
        ASSERT_TRUE(end.isOver() || end.ready()) << seed;

        Game stepped(level, seed);
        for (Script script(level.solution); stepped.tick() < end.tick() && !stepped.isOver();) {
            stepped.step(script.next(stepped));
        }
        ASSERT_TRUE(stepped == end) << seed;
    }
}

TEST(Trace, PrintsEventsInOrderAndStopsAtTheEnd)
{
    EXPECT_THAT(
        traced("", R"({"board": ["RR.R.."], "goal": {"clearAll": true}})", "c1-d1@12 c1-d1@20"),
        ElementsAre("12 swap c1-d1", "12 board RRR...", "16 match 3 chain 1 garbage 0",
                    "20 refused c1-d1", "93 board -", "93 won", "93 end score 30"));
}

} // namespace
} // namespace chainfall::test
