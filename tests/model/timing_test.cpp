// When a level starts, and when a swap is taken.

#include "tests/model/playing.h"

namespace chainfall::test {
namespace {

Game floatingBoard(const std::string& start)
{
    return gameFrom(R"({"board": ["G.....", "......", "RR.R.."], "start": ")" + start + "\"}");
}

void stepTimes(Game& game, int steps, const Input& input = {})
{
    for (int step = 0; step < steps; ++step) {
        game.step(input);
    }
}

TEST(Start, NowMakesTheFirstStepTickOne)
{
    Game game = floatingBoard("now");
    EXPECT_FALSE(game.settled());
    game.step();
    EXPECT_EQ(game.tick(), 1);
}

TEST(Start, CountdownTakesThreeSecondsAndNoSwap)
{
    Game game = floatingBoard("countdown");
    stepTimes(game, 180, {.swap = swapFrom("c1-d1")});
    EXPECT_EQ(game.tick(), 0);
    EXPECT_EQ(game.tally().moves, 0);
    game.step();
    EXPECT_EQ(game.tick(), 1);
}

TEST(Start, FirstInputIsAnyPressOrCursorMove)
{
    for (const Input& input :
         {Input{.stirred = true}, Input{.raise = true}, Input{.swap = swapFrom("e5-f5")}}) {
        Game game = floatingBoard("firstInput");
        stepTimes(game, 100);
        EXPECT_EQ(game.tick(), 0);
        EXPECT_TRUE(game.settled());
        game.step(input);
        EXPECT_EQ(game.tick(), 1);
        EXPECT_FALSE(game.settled());
    }
}

TEST(Start, FirstSwapIsTheFirstAcceptedOne)
{
    Game game = floatingBoard("firstSwap");
    EXPECT_TRUE(game.step({.swap = swapFrom("e5-f5"), .raise = true, .stirred = true}).refused);
    EXPECT_EQ(game.tick(), 0);
    EXPECT_TRUE(game.step({.swap = swapFrom("c1-d1")}).swapped);
    EXPECT_EQ(game.tick(), 1);
}

constexpr auto settledSwaps = R"({"board": ["RRRGBY"], "swaps": "settled"})";

TEST(SettledSwaps, HoldAnEarlyRequestUntilTheTickAfterTheBoardSettles)
{
    EXPECT_FALSE(playedTo(settledSwaps, "", 77).settled());
    EXPECT_TRUE(playedTo(settledSwaps, "", 78).settled());
    EXPECT_THAT(traced("e1-f1", settledSwaps, "e1-f1@10"), ElementsAre("79 swap e1-f1"));
}

TEST(SettledSwaps, HoldOnlyTheLatestRequest)
{
    EXPECT_THAT(traced("swap", settledSwaps, "e1-f1@10 d1-e1@20"), ElementsAre("79 swap d1-e1"));
}

TEST(SettledSwaps, LoseNoRequestThatMeetsAHeldOne)
{
    EXPECT_THAT(traced("swap", settledSwaps, "e1-f1@10 d1-e1@79"),
                ElementsAre("79 swap e1-f1", "83 swap d1-e1"));
}

TEST(SettledSwaps, JudgeAHeldRequestByTheBoardThatItMeets)
{
    EXPECT_THAT(traced("a1-b1", settledSwaps, "a1-b1@10"), ElementsAre("79 refused a1-b1"));
}

TEST(SettledSwaps, MoveAHeldRequestUpWithARowThatEnters)
{
    // A row enters at tick 47, while a slab that is still out of sight unsettles the board.
    const auto* level = R"({"board": ["....R."], "swaps": "settled", "fill": "stone",
                            "rise": {"speed": 50}, "attacks": [{"tick": 46, "width": 1}]})";
    EXPECT_THAT(traced("swap", level, "e1-f1@47"), ElementsAre(testing::EndsWith("swap e2-f2")));
}

TEST(LiveSwaps, AreTakenWhileOtherBlocksClear)
{
    EXPECT_THAT(traced("swap", R"({"board": ["RRRGBY"]})", "e1-f1@10"),
                ElementsAre("10 swap e1-f1"));
}

} // namespace
} // namespace chainfall::test
