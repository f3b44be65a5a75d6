#include "tests/model/playing.h"

namespace chainfall::test {
namespace {

/// When and how a game ends, such as "78 won", or else "open".
std::string ending(std::string_view level, std::string_view moves = "")
{
    const Game game = playedTo(level, moves, 2000);
    return game.isOver() ? std::to_string(game.tick()) + ' ' + std::string(wordFor(game.outcome()))
                         : "open";
}

// A match of three at tick 1 pops at ticks 62, 70 and 78, and vanishes at 78.

TEST(Goal, WithoutPartsIsNeverMet)
{
    EXPECT_EQ(ending(R"({"board": ["RRR..."], "goal": {}})"), "open");
}

TEST(Goal, ClearAllWaitsForBlocksToVanishAndSparesStonesAndSlabs)
{
    EXPECT_EQ(ending(R"({"board": ["RRRX##"], "garbage": [{"at": "e1", "width": 2}],
                         "goal": {"clearAll": true}})"),
              "78 won");
    EXPECT_EQ(ending(R"({"board": ["RRR!.."], "goal": {"clearAll": true}})"), "open");
}

TEST(Goal, ClearAllCountsWhatABreakingSlabWillRelease)
{
    const auto withHidden = [](const std::string& blocks) {
        return R"({"board": ["RRR##."], "goal": {"clearAll": true},
                   "garbage": [{"at": "d1", "width": 2, "hides": [")"
               + blocks + R"("]}]})";
    };
    EXPECT_EQ(ending(withHidden("XG")), "open");
    EXPECT_EQ(ending(withHidden("XX")), "78 won");
}

TEST(Goal, GarbageIsHitAtTheMatchAndClearedAtTheRelease)
{
    const std::string level = R"({"board": ["RRR##."], "garbage": [{"at": "d1", "width": 2}], )";
    EXPECT_EQ(ending(level + R"("goal": {"garbage": "hit"}})"), "1 won");
    EXPECT_EQ(ending(level + R"("goal": {"garbage": "cleared"}})"), "94 won");
}

TEST(Goal, GarbageIsNeitherHitNorClearedWhileAnAttackIsOnItsWay)
{
    const std::string level = R"({"board": [], "attacks": [{"tick": 100, "width": 3}], )";
    EXPECT_EQ(ending(level + R"("goal": {"garbage": "hit"}})"), "open");
    EXPECT_EQ(ending(level + R"("goal": {"garbage": "cleared"}})"), "open");
}

TEST(Goal, GarbageOutOfSightNeedNotBeHit)
{
    EXPECT_EQ(ending(R"({"board": ["RRR..."], "goal": {"garbage": "hit"}, "garbage": [
                  {"at": "a2", "width": 1, "height": 11}, {"at": "a13", "width": 6}]})"),
              "1 won");
}

TEST(Goal, ChainAndComboHoldFromTheirSizeUp)
{
    const std::string level = R"({"board": ["...G..", "RRRRGG"], "goal": )";
    EXPECT_EQ(ending(level + R"({"combo": 3}})"), "1 won");
    EXPECT_EQ(ending(level + R"({"combo": 4}})"), "1 won");
    EXPECT_EQ(ending(level + R"({"combo": 5}})"), "open");
    EXPECT_THAT(ending(level + R"({"chain": 2}})"), testing::EndsWith("won"));
    EXPECT_EQ(ending(level + R"({"chain": 3}})"), "open");
}

TEST(Goal, ScoreAndCollectCountBlocksAsTheyPop)
{
    const std::string level = R"({"board": ["RRR..."], "goal": )";
    EXPECT_EQ(ending(level + R"({"score": 20}})"), "70 won");
    EXPECT_EQ(ending(level + R"({"score": 31}})"), "open");
    EXPECT_EQ(ending(level + R"({"collect": {"R": 3}}})"), "78 won");
    EXPECT_EQ(ending(level + R"({"collect": {"R": 3, "G": 1}}})"), "open");
}

TEST(Goal, RowsAndSurviveComeWithTime)
{
    EXPECT_EQ(ending(R"({"board": [], "rise": {"speed": 50}, "fill": "stone",
                         "goal": {"rows": 2}})"),
              "94 won");
    EXPECT_EQ(ending(R"({"board": [], "goal": {"survive": 2}})"), "120 won");
}

TEST(Goal, NeedsAllItsPartsAndReportsEach)
{
    const auto* level = R"({"board": ["RRR..."], "goal": {"score": 10, "survive": 3}})";
    EXPECT_EQ(ending(level), "180 won");
    EXPECT_THAT(playedTo(level, "", 130).goalParts(),
                ElementsAre(GoalPart{GoalPart::Kind::Score, 30, 10},
                            GoalPart{GoalPart::Kind::Survive, 2, 3}));
}

TEST(Limit, OfMovesIsSpentOnlyOnceTheBoardSettles)
{
    const auto* level =
        R"({"board": ["RR.R.."], "goal": {"clearAll": true}, "limits": {"moves": 1}})";
    EXPECT_EQ(ending(level, "c1-d1"), "82 won");
    EXPECT_EQ(ending(level, "d1-e1"), "4 lost");
    EXPECT_EQ(playedOut(level, "d1-e1").loss(), Loss::OutOfMoves);
    EXPECT_THAT(traced("refused", level, "d1-e1@1 d1-e1@2"), ElementsAre("2 refused d1-e1"));
}

TEST(Limit, OfMovesCountsASwapOfLikeBlocksButNotARefusedOne)
{
    const auto* level = R"({"board": ["RR.R.."], "limits": {"moves": 2}})";
    EXPECT_EQ(playedOut(level, "a1-b1 e1-f1").movesLeft(), 1);
}

TEST(Limit, OfSecondsEndsTheGameEvenDuringAClear)
{
    const auto* level =
        R"({"board": ["RRR..."], "goal": {"clearAll": true}, "limits": {"seconds": 1}})";
    EXPECT_EQ(ending(level), "60 lost");
    EXPECT_EQ(playedOut(level).loss(), Loss::OutOfTime);
}

TEST(Limit, GivesWayToAGoalMetInTheSameTick)
{
    EXPECT_EQ(ending(R"({"board": [], "goal": {"survive": 1}, "limits": {"seconds": 1}})"),
              "60 won");
}

TEST(Limit, OfOneChainIsSpentWhenTheBoardSettlesAfterAMatch)
{
    const auto* level =
        R"({"board": ["RR.R.G"], "goal": {"clearAll": true}, "limits": {"oneChain": true}})";
    EXPECT_EQ(ending(level, "e1-f1"), "open");
    EXPECT_EQ(ending(level, "c1-d1"), "82 lost");
    EXPECT_EQ(playedOut(level, "c1-d1").loss(), Loss::ChainEnded);
}

TEST(GameOver, NothingChangesAnyMore)
{
    const Game over = playedOut(R"({"board": ["RRR.G."], "goal": {"combo": 3}})");
    Game later = over;
    EXPECT_FALSE(later.step({.swap = swapFrom("e1-f1")}).swapped);
    later.skipIdleTicks();
    EXPECT_TRUE(later == over);
}

} // namespace
} // namespace chainfall::test
