#include "play/pace.h"
#include "play/session.h"
#include "play/swap_window.h"
#include "tests/model/playing.h"

namespace chainfall::test {
namespace {

constexpr std::string_view needsTiming = R"({"board": ["..Y...", "..R...", "..R...", ".RYYXY"],
    "tempo": 1, "start": "firstSwap", "goal": {"clearAll": true}, "limits": {"moves": 2}})";

TEST(Pace, AGameIsHurriedOnlyWhereThatCanCostNothing)
{
    const auto isHurried = [](std::string_view json) {
        return showingTimeOfTick(playedTo(json, "c1-d1", 20), AnimationSpeed::Normal) < 1;
    };
    EXPECT_TRUE(isHurried(R"({"swaps": "settled", "board": ["RR.R.."]})"));
    EXPECT_FALSE(isHurried(R"({"board": ["RR.R.."]})"));
    EXPECT_TRUE(isHurried(R"({"board": ["RR.R.."], "limits": {"moves": 1}})"));
    EXPECT_FALSE(
        isHurried(R"({"swaps": "settled", "board": ["RR.R.."], "limits": {"seconds": 9}})"));
}

TEST(Pace, LikeBlocksAreSwappedOnlyWhereThatCanBeOfUse)
{
    const auto isRefused = [](std::string_view json) {
        return isPointless(gameFrom(json), swapFrom("a1-b1"));
    };
    EXPECT_TRUE(isRefused(R"({"swaps": "settled", "board": ["RR.R.."]})"));
    EXPECT_FALSE(isRefused(R"({"swaps": "settled", "board": ["RG.R.."]})"));
    EXPECT_FALSE(isRefused(R"({"swaps": "settled", "start": "firstSwap", "board": ["RR.R.."]})"));
    EXPECT_FALSE(isRefused(R"({"board": ["RR.R.."]})"));
}

TEST(SwapWindow, IsExactlyTheTicksThatWin)
{
    const SwapWindow window =
        windowFor(playedTo(needsTiming, "b1-c1", 1), movesFrom("e1-f1@55")).value();
    for (int tick = 2; tick < 300; ++tick) {
        const Game end = playedOut(needsTiming, "b1-c1 e1-f1@" + std::to_string(tick));
        EXPECT_EQ(end.outcome() == Outcome::Won, tick >= window.first && tick <= window.last)
            << tick;
    }
}

TEST(SwapWindow, ASwapThatCanWaitOrCannotWinHasNone)
{
    const Game game =
        playedTo(R"({"board": ["RR.R..", "GGXXGX"], "goal": {"collect": {"G": 3}}})", "c2-d2", 1);
    EXPECT_FALSE(windowFor(game, movesFrom("d1-e1 c1-d1")));
    EXPECT_FALSE(windowFor(game, movesFrom("d1-e1")));
}

TEST(Session, KnowsWhetherAMoveOfItsLineWasShown)
{
    Session session(gameFrom(R"({"swaps": "settled", "board": ["RR...R"]})"));
    const auto rest = [&] {
        while (session.isMoving()) {
            session.tick({});
        }
    };
    session.tick({swapFrom("e1-f1")});
    session.demonstrate(movesFrom("d1-e1"));
    rest();
    EXPECT_EQ(session.shownFrom(), 1);
    session.undo();
    EXPECT_EQ(session.shownFrom(), std::nullopt);
    session.redo();
    session.tick({swapFrom("c1-d1")});
    EXPECT_EQ(session.shownFrom(), 1);
    session.undo();
    session.undo();
    session.tick({swapFrom("d1-e1")});
    EXPECT_EQ(session.shownFrom(), std::nullopt);
}

} // namespace
} // namespace chainfall::test
