#include "model/script.h"
#include "solver/advice.h"
#include "tests/solver/sample_levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

/// The undo points of a player who makes these moves, and the advice at the last of them.
class Advise : public testing::Test {
protected:
    Advice after(const Level& level, std::string_view moves, std::uint64_t states = 1'000'000)
    {
        history = {Game(level)};
        for (const Move& move : test::movesFrom(moves)) {
            history.push_back(history.back());
            swapAndSettle(history.back(), move.swap.value());
        }
        return advise(history, {.states = states});
    }

    bool winsNow(const Advice& advice) const
    {
        return advice.kind == Advice::Kind::Winnable
               && playOut(history.back(), advice.moves).outcome() == Outcome::Won;
    }

    std::vector<Game> history;
};

TEST_F(Advise, GivesTheShortestWayFromWhereThePlayerStands)
{
    const Advice advice = after(test::puzzle(R"("RR..R.")"), "e1-f1");
    EXPECT_EQ(advice.kind, Advice::Kind::Winnable);
    EXPECT_EQ(textOf(advice.moves), "e1-f1 d1-e1 c1-d1");
    EXPECT_EQ(advice.goBackTo, std::nullopt);
}

TEST_F(Advise, OffersTheLastPositionThatCanBeWonWhenThisOneIsLost)
{
    const Level level =
        test::puzzle(R"("RR...R")", R"("swaps": "settled", "limits": {"moves": 4})");
    const Advice advice = after(level, "e1-f1 e1-f1 e1-f1");
    EXPECT_EQ(advice.kind, Advice::Kind::Lost);
    EXPECT_EQ(advice.goBackTo, 1);
}

TEST_F(Advise, OffersNoWayBackInALevelThatCannotBeWon)
{
    const Advice advice = after(test::puzzle(R"("RR....")"), "b1-c1");
    EXPECT_EQ(advice.kind, Advice::Kind::Lost);
    EXPECT_EQ(advice.goBackTo, std::nullopt);
}

TEST_F(Advise, KnowsAFinishedGame)
{
    const Level level = test::puzzle(R"("RR.R..")", R"("limits": {"moves": 1})");
    EXPECT_TRUE(winsNow(after(level, "c1-d1")));
    const Advice lost = after(level, "d1-e1");
    EXPECT_EQ(lost.kind, Advice::Kind::Lost);
    EXPECT_EQ(lost.goBackTo, 0);
    EXPECT_EQ(advise({}, {}).kind, Advice::Kind::Unknown);
}

TEST_F(Advise, CallsALiveLevelLostOnlyIfNoTimingCouldWinIt)
{
    const std::string limit = R"("limits": {"moves": 3})";
    EXPECT_EQ(after(test::puzzle(R"("RR..R.")", limit), "e1-f1").kind, Advice::Kind::Lost);

    const Level chain = test::levelFrom(
        R"({"board": ["G.....", "RGG...", "XRR..."], "goal": {"chain": 3}, )" + limit + "}");
    EXPECT_EQ(after(chain, "").kind, Advice::Kind::Unknown);
}

TEST_F(Advise, FindsAWinThatNeedsTiming)
{
    EXPECT_TRUE(winsNow(after(test::timingPuzzle(), "")));
}

TEST_F(Advise, PutsOffAStoredTimedSolutionForAPlayerWhoHasWaited)
{
    Level level = test::timingPuzzle();
    level.solution = test::movesFrom("c2-d2@3 c1-d1@21");
    history = {Game(level)};
    while (history.back().tick() < 100) {
        history.back().step();
    }
    const Advice advice = advise(history, {.states = 1'000});
    EXPECT_EQ(textOf(advice.moves), "c2-d2@101 c1-d1@119");
    EXPECT_TRUE(winsNow(advice));
}

TEST_F(Advise, FallsBackOnTheStoredSolutionWhereSearchCannotAnswer)
{
    const Level level =
        test::puzzle(R"("..Y.C.", "..R.PB", ".CB.BP", "RCYRGP", "RGGRYR")",
                     R"("solution": "d1-e1 a2-b2 c2-d2 e4-f4 d3-e3 c4-d4 d2-e2 d2-e2 c1-d1")");
    const Advice onPath = after(level, "d1-e1", 1);
    EXPECT_TRUE(winsNow(onPath));
    EXPECT_EQ(onPath.moves.size(), 8U);

    const Advice astray = after(level, "d1-e1 a1-b1", 1);
    EXPECT_EQ(astray.kind, Advice::Kind::Unknown);
    EXPECT_EQ(astray.goBackTo, 1);
}

TEST(FewestMoves, AreThoseOfAShortestWin)
{
    const Level level = test::puzzle(R"("RR..R.")");
    EXPECT_EQ(isFewestMoves(level, 2, {.states = 1000}), true);
    EXPECT_EQ(isFewestMoves(level, 3, {.states = 1000}), false);
}

TEST(FewestMoves, AreMeasuredByTheStoredSolutionWhereTheSearchGivesUp)
{
    Level level = test::puzzle(R"("RR...R")");
    const std::atomic<bool> cancelled = true;
    const Budget none{.cancelled = &cancelled};
    EXPECT_EQ(isFewestMoves(level, 4, none), std::nullopt);
    level.solution = test::movesFrom("e1-f1 d1-e1 c1-d1");
    EXPECT_EQ(isFewestMoves(level, 3, none), true);
    EXPECT_EQ(isFewestMoves(level, 4, none), false);
}

} // namespace
} // namespace chainfall::solver
