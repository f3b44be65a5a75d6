#include "model/script.h"
#include "solver/verdict.h"
#include "tests/solver/sample_levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

using test::ample;
using test::levelFrom;
using test::movesFrom;
using test::puzzle;
using testing::ElementsAre;

TEST(Judge, HasNothingToSayWithoutAGoal)
{
    EXPECT_EQ(judge(levelFrom(R"({"board": ["RR.R.."]})"), ample).kind, Verdict::Kind::NoGoal);
}

TEST(Judge, GivesMovesCountSolutionsAndDifficulty)
{
    const Verdict expected{.kind = Verdict::Kind::Solvable,
                           .moves = 2,
                           .count = 2,
                           .solutions = {movesFrom("a1-b1 d1-e1"), movesFrom("d1-e1 a1-b1")},
                           .difficulty = 2};
    EXPECT_EQ(judge(puzzle(R"("R.R.R.")", R"("limits": {"moves": 5})"), ample), expected);
}

TEST(Judge, SaysHowManyMovesALevelOverItsLimitNeeds)
{
    const Verdict verdict = judge(puzzle(R"("RR...R")", R"("limits": {"moves": 2})"), ample);
    EXPECT_EQ(verdict.kind, Verdict::Kind::OverLimit);
    EXPECT_EQ(verdict.moves, 3);
    EXPECT_FALSE(verdict.timingMightWin);
}

TEST(Judge, NamesTheColourThatIsShortWithItsHiddenBlocks)
{
    const Verdict verdict =
        judge(puzzle(R"("#.....", "RRGR..")",
                     R"("garbage": [{"at": "a2", "width": 1, "height": 1, "hides": ["G"]}])"),
              ample);
    EXPECT_EQ(verdict.kind, Verdict::Kind::Unsolvable);
    EXPECT_EQ(verdict.obstacle,
              (Obstacle{Obstacle::Kind::TooFewToClear, Color::Green, 2, {{2, 0}, {0, 1}}}));
}

TEST(Judge, NamesTheOtherSimpleObstacles)
{
    const auto obstacleOf = [](const char* json) {
        return judge(levelFrom(json), ample).obstacle.value().kind;
    };
    EXPECT_EQ(obstacleOf(R"({"board": ["RR.R.."], "goal": {"collect": {"R": 4}}})"),
              Obstacle::Kind::TooFewToCollect);
    EXPECT_EQ(obstacleOf(R"({"board": ["RRGG.."], "goal": {"score": 10}})"),
              Obstacle::Kind::NoMatchPossible);
}

TEST(Judge, TriesTimingBeforeItCallsALiveLevelUnsolvable)
{
    Level level = test::timingPuzzle();
    const Verdict verdict = judge(level, ample);
    ASSERT_EQ(verdict.kind, Verdict::Kind::Timed);
    EXPECT_TRUE(wins(level, verdict.solutions.at(0)));

    level.solution = movesFrom("c2-d2@3 c1-d1@21");
    EXPECT_THAT(judge(level, ample).solutions, ElementsAre(level.solution));

    level.swaps = Swaps::Settled;
    EXPECT_NE(judge(level, ample).kind, Verdict::Kind::Timed);
}

TEST(Judge, AdmitsWhenItsProofLeavesOutTiming)
{
    Level level =
        levelFrom(R"({"board": ["RR.R.."], "goal": {"chain": 2}, "limits": {"moves": 2}})");
    const Verdict live = judge(level, ample);
    EXPECT_EQ(live.kind, Verdict::Kind::Unsolvable);
    EXPECT_TRUE(live.timingMightWin);
    level.swaps = Swaps::Settled;
    EXPECT_EQ(judge(level, ample), Verdict{.kind = Verdict::Kind::Unsolvable});
}

TEST(Judge, LetsTheBotPlayRandomRefillsUnlessTheyAreSeeded)
{
    Level level =
        levelFrom(R"({"rules": "cascade", "goal": {"score": 600}, "limits": {"moves": 2}})");
    const Verdict verdict = judge(level, ample);
    EXPECT_EQ(verdict.kind, Verdict::Kind::BotPlayed);
    EXPECT_EQ(verdict.botGames, 300);
    EXPECT_THAT(verdict.botWins, testing::AllOf(testing::Gt(0), testing::Lt(300)));

    level.seed = 1;
    EXPECT_EQ(judge(level, ample).kind, Verdict::Kind::Solvable);
}

TEST(Judge, FindsATimedWinWhereThePlayerMustWaitForASlab)
{
    const Level level = levelFrom(R"({"board": ["RR.R.."], "fill": "stone",
        "attacks": [{"tick": 200, "width": 6}], "goal": {"garbage": "cleared"},
        "limits": {"moves": 1}})");
    const Verdict verdict = judge(level, ample);
    ASSERT_EQ(verdict.kind, Verdict::Kind::Timed);
    EXPECT_TRUE(wins(level, verdict.solutions.at(0)));
}

TEST(Judge, DoesNotJudgeARandomStack)
{
    EXPECT_EQ(judge(levelFrom(R"({"goal": {"score": 100}})"), ample).kind,
              Verdict::Kind::DependsOnChance);
}

TEST(Judge, SaysHowFarItGotWhenTheBudgetRunsOut)
{
    const Level level =
        puzzle(R"("..Y.C.", "..R.PB", ".CB.BP", "RCYRGP", "RGGRYR")",
               R"("solution": "d1-e1 a2-b2 c2-d2 e4-f4 d3-e3 c4-d4 d2-e2 d2-e2 c1-d1")");
    const Verdict verdict = judge(level, {.states = 2'000});
    EXPECT_EQ(verdict.kind, Verdict::Kind::Unknown);
    EXPECT_THAT(verdict.moves, testing::AllOf(testing::Gt(4), testing::Le(9)));
    EXPECT_THAT(verdict.solutions, ElementsAre(level.solution));
}

} // namespace
} // namespace chainfall::solver
