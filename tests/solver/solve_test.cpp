#include "formats/pack.h"
#include "model/script.h"
#include "solver/solve.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

using namespace std::chrono_literals;
using test::levelFrom;
using test::movesFrom;
using testing::ElementsAre;

Result solveLevel(std::string_view json, const Options& options = {})
{
    return solve(Game(levelFrom(json)), options);
}

/// Level 2 takes 9 moves and about 100,000 states; level 6 is out of any test's reach.
Game hardGame(int position)
{
    const LoadedPack loaded = loadPack(CHAINFALL_SOURCE_DIR "/tests/data/solver/hard.json");
    return Game(loaded.pack.value().entries.at(position - 1).level);
}

constexpr std::string_view twoMoves = R"({"board": ["RR..R."], "goal": {"clearAll": true}})";

TEST(Solve, FindsTheFewestMovesAndCountsOnlyWhenAsked)
{
    const Result result = solveLevel(twoMoves);
    EXPECT_EQ(result.status, Status::Solved);
    EXPECT_THAT(result.solutions, ElementsAre(movesFrom("d1-e1 c1-d1")));
    EXPECT_EQ(result.count, std::nullopt);
    EXPECT_EQ(solveLevel(twoMoves, {.count = true}).count, 1U);
}

TEST(Solve, ListsAsManySolutionsAsAskedFor)
{
    const std::string_view json = R"({"board": ["R.R.R."], "goal": {"clearAll": true}})";
    const Result result = solveLevel(json, {.count = true, .mostListed = 5});
    EXPECT_THAT(result.solutions, ElementsAre(movesFrom("a1-b1 d1-e1"), movesFrom("d1-e1 a1-b1")));
    EXPECT_EQ(solveLevel(json, {.count = true}).solutions.size(), 1U);
}

TEST(Solve, KeepsToTheLowerOfBothLimits)
{
    const std::string_view limited =
        R"({"board": ["RR..R."], "goal": {"clearAll": true}, "limits": {"moves": 1}})";
    const Result result = solveLevel(twoMoves, {.maxMoves = 1});
    EXPECT_EQ(result.status, Status::Unsolvable);
    EXPECT_EQ(result.fewestMoves, 2);
    EXPECT_FALSE(result.isHopeless);
    EXPECT_EQ(solveLevel(limited, {.maxMoves = 5}).status, Status::Unsolvable);
    EXPECT_EQ(solveLevel(twoMoves, {.maxMoves = 0}).status, Status::Unsolvable);
}

TEST(Solve, NeedsNoMoveForALevelThatWinsByItself)
{
    for (const char* json : {R"({"board": ["X....."], "goal": {"clearAll": true}})",
                             R"({"board": ["R.....", ".RR..."], "goal": {"clearAll": true}})",
                             R"({"board": ["R....."], "goal": {"survive": 2}})"}) {
        const Result result = solveLevel(json, {.count = true});
        EXPECT_THAT(result.solutions, ElementsAre(Moves{})) << json;
        EXPECT_EQ(result.count, 1U);
    }
}

TEST(Solve, ProvesALevelWithoutALimitUnsolvableByRunningOutOfPositions)
{
    for (const char* json : {
             R"({"board": ["RR.R.."], "goal": {"chain": 2}})",
             R"({"board": ["RR#R.."], "goal": {"clearAll": true},
                 "garbage": [{"at": "c1", "width": 1, "height": 1, "hides": ["X"]}]})",
             R"({"rules": "cascade", "fill": "none", "swaps": "free", "goal": {"combo": 4},
                 "board": [".....", ".....", ".....", ".....", "RR.R."]})",
         }) {
        const Result result = solveLevel(json);
        EXPECT_EQ(result.status, Status::Unsolvable) << json;
        EXPECT_TRUE(result.isHopeless);
        EXPECT_GT(result.states, 0U);
    }
}

TEST(Solve, SeesThatASlabBringsAsMuchHarmAsHelp)
{
    const Game game(levelFrom(R"({"board": ["##....", "RR.B..", "BBXX.."],
        "garbage": [{"at": "a3", "width": 2, "height": 1, "hides": ["RG"]}],
        "goal": {"clearAll": true}})"));
    const Result result = solve(game);
    EXPECT_TRUE(result.isHopeless);
    EXPECT_TRUE(provesLoss(game, result));
}

TEST(Solve, SwapsBeforeAWaitingBoardFalls)
{
    const std::string rest = R"("board": ["R.....", "......", "G.....", "G.RR..", "XGXX.."],
                                "goal": {"collect": {"R": 3}}, "limits": {"moves": 1}})";
    EXPECT_THAT(solveLevel(R"({"start": "firstSwap", )" + rest).solutions,
                testing::Not(testing::IsEmpty()));
}

TEST(Solve, DoesNotGuessAtChance)
{
    const std::string rest = R"("board": ["###...", "RR.R.."], "goal": {"garbage": "cleared"},
                                "garbage": [{"at": "a2", "width": 3, "height": 1}]})";
    const Result result = solveLevel("{" + rest);
    EXPECT_EQ(result.status, Status::Unknown);
    EXPECT_EQ(result.doubt, Doubt::DependsOnChance);
    EXPECT_EQ(solveLevel(R"({"seed": 7, )" + rest).status, Status::Solved);
}

TEST(Solve, ProvesNothingWhereWaitingCouldHelp)
{
    const Level level = levelFrom(R"({"board": ["RR.R.."], "limits": {"moves": 1},
                                      "goal": {"clearAll": true, "survive": 5}})");
    ASSERT_TRUE(wins(level, movesFrom("c1-d1@280")));
    const Result result = solve(Game(level));
    EXPECT_EQ(result.status, Status::Unknown);
    EXPECT_EQ(result.doubt, Doubt::NeedsTiming);
}

TEST(Solve, GivesTheSameAnswerOnAnyNumberOfThreadsAndInLittleMemory)
{
    const Game game = hardGame(2);
    const Result alone = solve(game, {.count = true, .mostListed = 40, .budget = {.threads = 1}});
    EXPECT_EQ(alone.count, 1946U);
    for (const Budget& budget : {Budget{.threads = 2}, Budget{.threads = 7},
                                 Budget{.memoryBytes = 64 << 10, .threads = 3}}) {
        const Result shared = solve(game, {.count = true, .mostListed = 40, .budget = budget});
        EXPECT_EQ(shared.count, alone.count);
        EXPECT_EQ(shared.solutions, alone.solutions);
        EXPECT_THAT(solve(game, {.budget = budget}).solutions, ElementsAre(alone.solutions[0]));
    }
}

TEST(Solve, SharesWholeGamesAmongThreadsToo)
{
    const Game game(levelFrom(R"({"rules": "cascade", "fill": "none", "swaps": "free",
        "board": [".....", ".....", "R....", "BRG.B", "GBRGX"], "goal": {"clearAll": true}})"));
    const Result alone = solve(game, {.count = true, .mostListed = 9, .budget = {.threads = 1}});
    const Result shared = solve(game, {.count = true, .mostListed = 9, .budget = {.threads = 3}});
    EXPECT_GT(alone.states, 2'000U);
    EXPECT_EQ(shared.status, Status::Solved);
    EXPECT_EQ(shared.count, alone.count);
    EXPECT_EQ(shared.solutions, alone.solutions);
}

TEST(Solve, RepeatsExactlyUnderABudgetOfStates)
{
    const Options options{.budget = {.states = 60'000, .threads = 4}};
    const Result result = solve(hardGame(6), options);
    EXPECT_EQ(result.status, Status::Unknown);
    EXPECT_EQ(result.doubt, Doubt::OutOfBudget);
    EXPECT_GE(result.fewestMoves, 7);
    EXPECT_THAT(result.states, testing::AllOf(testing::Ge(60'000U), testing::Le(62'000U)));
    EXPECT_EQ(solve(hardGame(6), options).states, result.states);
}

TEST(Solve, GivesUpWhenItsTimeIsSpent)
{
    EXPECT_EQ(solve(hardGame(6), {.budget = {.time = 5ms}}).doubt, Doubt::OutOfBudget);
}

TEST(Solve, ReportsEachDepthAndStopsWhenCancelled)
{
    std::atomic<bool> cancelled = false;
    std::vector<int> depths;
    const auto note = [&](const Progress& progress) {
        if (depths.empty() || depths.back() != progress.depth) {
            depths.push_back(progress.depth);
        }
        cancelled = progress.depth == 7;
    };
    const Result result =
        solve(hardGame(6), {.budget = {.cancelled = &cancelled}, .onProgress = note});
    EXPECT_EQ(result.status, Status::Unknown);
    EXPECT_EQ(result.doubt, Doubt::Cancelled);
    EXPECT_THAT(depths, ElementsAre(1, 2, 3, 4, 5, 6, 7));
}

TEST(Solve, PassesOnAnExceptionFromAProgressReportWhileOtherThreadsRun)
{
    int depth = 0;
    const auto failWithinADepth = [&](const Progress& progress) {
        if (std::exchange(depth, progress.depth) == progress.depth && progress.states > 60'000) {
            throw std::runtime_error("failed");
        }
    };
    EXPECT_THROW(solve(hardGame(6), {.budget = {.threads = 3}, .onProgress = failWithinADepth}),
                 std::runtime_error);
}

TEST(Solve, IsUnknownWhenMemoryRunsOutUnlessItMustRepeatExactly)
{
    Options options{.onProgress = [](const Progress&) { throw std::bad_alloc(); }};
    EXPECT_EQ(solveLevel(twoMoves, options).doubt, Doubt::OutOfMemory);
    options.budget.states = 1000;
    EXPECT_THROW(solveLevel(twoMoves, options), std::bad_alloc);
}

} // namespace
} // namespace chainfall::solver
