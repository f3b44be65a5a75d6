#include "tests/model/playing.h"

namespace chainfall::test {
namespace {

constexpr auto slowRise = R"({"board": ["RR.R.."], "rise": {"speed": 1, "rows": ["GBGBGB"]}})";
constexpr auto toppedWell = R"({"board": [], "rise": {},
                                "garbage": [{"at": "a1", "width": 1, "height": 12}]})";

int tickOfFirstRow(std::string_view level, std::string_view moves = "")
{
    Game game = gameFrom(level);
    for (Script script(movesFrom(moves)); game.tally().rows == 0 && game.tick() < 5000;) {
        game.step(script.next(game));
    }
    return game.tick();
}

TEST(Rise, BringsInARowEveryRowTime)
{
    EXPECT_EQ(tickOfFirstRow(R"({"board": [], "rise": {"speed": 20}})"), 256);
    EXPECT_EQ(tickOfFirstRow(R"({"board": [], "rise": {"speed": 99}})"), 47);
    EXPECT_EQ(tickOfFirstRow(R"({"board": [], "rise": {}, "tempo": 10})"), 120);
}

TEST(Rise, UsesItsRowsInOrderAndThenTheFill)
{
    const auto* level = R"({"board": ["R....."], "fill": "stone",
                            "rise": {"speed": 50, "rows": ["GBGBGB", "YPYPYP"]}})";
    EXPECT_THAT(playedTo(level, "", 3 * 47).picture(),
                ElementsAre("R.....", "GBGBGB", "YPYPYP", "XXXXXX"));
}

TEST(Rise, SpeedsUpEveryNineHundredTicksUpToNinetyNine)
{
    const Level level = levelFrom(R"({"rise": {"speed": 97}})");
    EXPECT_EQ(stack::speedAt(level, 900), 97);
    EXPECT_EQ(stack::speedAt(level, 901), 98);
    EXPECT_EQ(stack::speedAt(level, 9001), 99);
}

TEST(Rise, WaitsOutTheStopAndShakeOfTheStart)
{
    // Stop time is lowered before the rise looks at it, and shake time after.
    EXPECT_EQ(tickOfFirstRow(R"({"board": [], "rise": {"speed": 50, "stop": 100}})"), 99 + 47);
    EXPECT_EQ(tickOfFirstRow(R"({"board": [], "rise": {"speed": 50, "shake": 100}})"), 100 + 47);
}

TEST(Rise, StopTimeRunsDownOnlyAfterClearTime)
{
    const auto* level = R"({"board": ["RRRR.."], "rise": {}})";
    constexpr int clearTime = 38 + 15 + 8 * 4;
    constexpr int stopTime = -3 + 12 * 4;
    EXPECT_EQ(playedTo(level, "", 1 + clearTime).stack().riser().stopTime(), stopTime);
    EXPECT_EQ(playedTo(level, "", 11 + clearTime).stack().riser().stopTime(), stopTime - 10);
}

TEST(Rise, LosesAToppedBoardWhenItsGraceIsSpent)
{
    const Game game = playedTo(toppedWell, "", 1000);
    EXPECT_EQ(game.loss(), Loss::ToppedOut);
    EXPECT_EQ(game.tick(), 51);
}

TEST(Rise, IsTheOnlyWayToTopOut)
{
    const auto* level = R"({"board": [], "garbage": [{"at": "a1", "width": 6, "height": 30}]})";
    EXPECT_FALSE(playedTo(level, "", 1000).isOver());
}

TEST(Raise, BringsInOneRowInSixteenTicksForOnePointAndNoMove)
{
    EXPECT_EQ(tickOfFirstRow(slowRise, "raise@10"), 25);
    const Game game = playedTo(slowRise, "raise@10", 200);
    EXPECT_THAT(game.picture(), ElementsAre("RR.R..", "GBGBGB"));
    EXPECT_EQ(game.tally().score, 1);
    EXPECT_EQ(game.tally().moves, 0);
}

TEST(Raise, LeavesTheRiseCounterAlone)
{
    EXPECT_EQ(playedTo(slowRise, "raise@10", 25).stack().riser().counter(), 942 - 9 * 16);
}

TEST(Raise, SpendsStopTimeButWaitsForShake)
{
    const auto* stopped = R"({"board": [], "rise": {"stop": 500}})";
    EXPECT_EQ(playedTo(stopped, "raise@1", 1).stack().riser().stopTime(), 0);
    EXPECT_EQ(tickOfFirstRow(stopped, "raise@1"), 16);
    EXPECT_EQ(tickOfFirstRow(R"({"board": [], "rise": {"shake": 30}})", "raise@1"), 30 + 16);
}

TEST(Raise, PausesForASwapAndWhileTheBoardIsLatelyBusy)
{
    // The swap is busy at the end of ticks 5 to 7, which holds back ticks 5 to 9.
    EXPECT_EQ(tickOfFirstRow(slowRise, "raise@1 d1-e1@5"), 16 + 5);
}

TEST(Raise, EndsWithAMatch)
{
    const Game game = playedTo(slowRise, "raise@1 c1-d1@5", 200);
    EXPECT_FALSE(game.stack().riser().raising());
    EXPECT_EQ(game.tally().rows, 0);
}

TEST(Raise, IsDroppedOnAToppedBoardAndInALevelThatDoesNotRise)
{
    EXPECT_FALSE(playedTo(toppedWell, "raise@1", 1).stack().riser().raising());
    EXPECT_EQ(playedTo(toppedWell, "raise@1", 1000).tick(), 51);
    EXPECT_EQ(playedTo(R"({"board": ["R....."]})", "raise@1", 100).tally(), Tally{});
}

} // namespace
} // namespace chainfall::test
