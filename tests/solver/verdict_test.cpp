#include "model/script.h"
#include "solver/difficulty.h"
#include "solver/verdict.h"
#include "tests/solver/plain_search.h"
#include "tests/solver/random_levels.h"
#include "tests/solver/sample_levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

using test::levelFrom;
using test::movesFrom;
using test::puzzle;
using testing::ElementsAre;
using testing::IsEmpty;

/// Bounded by states alone, so that no result depends on the machine's speed.
constexpr Budget ample{.states = 1'000'000};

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

TEST(Judge, SeesNoObstacleWhereMoreBlocksCanComeOrExtrasClear)
{
    for (const char* json : {
             R"({"board": ["RR...."], "goal": {"clearAll": true}, "fill": "stone",
                 "rise": {"rows": ["RXXXXX"]}})",
             R"({"board": ["RR...."], "goal": {"collect": {"R": 9}}, "rise": {}})",
             R"({"rules": "cascade", "fill": "none", "lineClears": true, "goal": {"clearAll": true},
                 "board": [".....", ".....", ".....", "..R..", "RRGRB"]})",
         }) {
        EXPECT_EQ(obstacleIn(Game(levelFrom(json))), std::nullopt) << json;
    }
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

Hardness hardnessOfLevel(const Level& level)
{
    const Game game(level);
    return hardnessOf(game, solve(game, {.count = true}));
}

TEST(Difficulty, CountsQuietMovesAndTemptingWrongClears)
{
    EXPECT_EQ(hardnessOfLevel(puzzle(R"("RR.R..")")), (Hardness{1, 1, 0, 0}));
    EXPECT_EQ(hardnessOfLevel(puzzle(R"("RR...R")")), (Hardness{3, 4, 2, 0}));
    // One swap lines up three reds and leaves the fourth over; another takes all four.
    EXPECT_EQ(hardnessOfLevel(puzzle(R"(".R....", ".R....", "RX....", "XR....")")),
              (Hardness{1, 3, 0, 1}));
}

TEST(Difficulty, RisesWithEachIngredientAndStaysFromOneToTen)
{
    const int usual = Hardness{3, 11, 1, 0}.rating();
    EXPECT_GT((Hardness{5, 11, 1, 0}.rating()), usual);
    EXPECT_GT((Hardness{3, 21, 1, 0}.rating()), usual);
    EXPECT_GT((Hardness{3, 11, 2, 0}.rating()), usual);
    EXPECT_GT((Hardness{3, 11, 1, 7}.rating()), usual);
    EXPECT_EQ(Hardness{}.rating(), 1);
    EXPECT_EQ((Hardness{12, 40, 9, 30}.rating()), 10);
}

void expectUnique(Level level, const CellChange& change)
{
    level.board->set(change.cell, change.color);
    const Game game(level);
    EXPECT_TRUE(game.settled());
    const std::vector<Moves> solutions = test::plainSearch(game, {change.moves}).solutions;
    ASSERT_EQ(solutions.size(), 1U) << test::describe(level);
    EXPECT_EQ(swapCount(solutions.front()), change.moves);
}

TEST(MakeUnique, SuggestsOnlyChangesThatLeaveOneSolutionAndTheClosestFirst)
{
    int suggestions = 0;
    for (int seed = 1; seed <= test::seedsFor(120); ++seed) {
        Level level =
            test::randomLevel(seed % 2 == 0 ? test::Flavor::Plain : test::Flavor::Cascade, seed);
        level.limits.moves = level.rules == RuleSet::Stack ? 3 : 2;
        const Result before = solve(Game(level));
        const int wanted =
            before.status == Status::Solved ? before.fewestMoves : *level.limits.moves;
        const std::vector<CellChange> changes = changesThatMakeUnique(level, 3, ample);
        EXPECT_LE(changes.size(), 3U);
        EXPECT_TRUE(std::ranges::is_sorted(changes, {}, [&](const CellChange& change) {
            return std::abs(change.moves - wanted);
        }));
        for (const CellChange& change : changes) {
            expectUnique(level, change);
            ++suggestions;
        }
    }
    EXPECT_GT(suggestions, test::seedsFor(60));
}

TEST(MakeUnique, CanMendALevelWithABlockTooMany)
{
    const std::vector<CellChange> changes =
        changesThatMakeUnique(puzzle(R"("RR.R.G")", R"("limits": {"moves": 1})"), 1, ample);
    ASSERT_EQ(changes.size(), 1U);
    EXPECT_EQ(changes[0].cell, (Cell{5, 0}));
    EXPECT_EQ(changes[0].color, Color::None);
}

TEST(MakeUnique, HasNothingForARandomBoardOrOnceCancelled)
{
    EXPECT_THAT(changesThatMakeUnique(levelFrom(R"({"goal": {"score": 30}})"), 3, ample),
                IsEmpty());
    const std::atomic<bool> cancelled = true;
    EXPECT_THAT(changesThatMakeUnique(puzzle(R"("R.R.R.")"), 3, {.cancelled = &cancelled}),
                IsEmpty());
}

} // namespace
} // namespace chainfall::solver
