#include "solver/timed.h"

#include "model/script.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

using test::levelFrom;

Options withStates(std::uint64_t states)
{
    return {.budget = {.states = states}};
}

/// Plays as a person would: one step a tick, and nothing but input starts the game.
bool winsByHand(Game game, const Moves& moves)
{
    auto next = moves.begin();
    for (int step = 0; step < 200 * ticksPerSecond && !game.isOver(); ++step) {
        Input input{.stirred = true};
        if (next != moves.end() && game.countdown() == 0 && next->tick == game.tick() + 1) {
            input = {.swap = next->swap, .raise = !next->swap};
            ++next;
        }
        if (game.step(input).refused) {
            return false;
        }
    }
    return game.outcome() == Outcome::Won && next == moves.end();
}

Moves expectTimedWin(const Game& game)
{
    const Result result = solveTimed(game, withStates(200'000));
    EXPECT_EQ(result.status, Status::Solved);
    Moves moves = result.solutions.empty() ? Moves{} : result.solutions.front();
    EXPECT_EQ(playOut(game, moves).outcome(), Outcome::Won) << textOf(moves);
    EXPECT_TRUE(winsByHand(game, moves)) << textOf(moves);
    return moves;
}

Moves expectWinThatNeedsTiming(const Level& level)
{
    EXPECT_NE(solve(Game(level), withStates(20'000)).status, Status::Solved);
    return expectTimedWin(Game(level));
}

/// Two matches that no swap makes together, so the second must come while the first clears.
Level twoMatchesInOneGo()
{
    return levelFrom(R"({"board": ["GGXGXX", "XXXXXX", "RXRRXX"], "goal": {"clearAll": true},
                         "limits": {"moves": 2, "oneChain": true}})");
}

Level hopelessButRoomy()
{
    return levelFrom(
        R"({"board": ["RGBYRG", "BYRGBY", "RGBYRG", "BYRGBY"], "goal": {"chain": 30}})");
}

TEST(TimedSearch, SwapsWhileBlocksClear)
{
    EXPECT_EQ(swapCount(expectWinThatNeedsTiming(twoMatchesInOneGo())), 2);
}

TEST(TimedSearch, BuildsAChainWhileItsFirstMatchClears)
{
    // The reds match at once, and the green on them would land beside no other.
    const Level level = levelFrom(R"({"board": ["..G...", "RRRXGG"], "goal": {"chain": 2},
                                      "limits": {"oneChain": true}})");
    expectWinThatNeedsTiming(level);
}

TEST(TimedSearch, SlipsABlockUnderOneThatFalls)
{
    // On a settled board the top green ends in row 1, where no other green can ever be.
    expectWinThatNeedsTiming(levelFrom(R"({"board": ["..G...", "..R...", "GGR.X.", "XXR.XX"],
        "goal": {"clearAll": true}, "limits": {"moves": 2}})"));
}

TEST(TimedSearch, HitsGarbageBeforeTheStackTopsOut)
{
    expectTimedWin(Game(levelFrom(R"({"tempo": 10, "fill": "stone", "garbageBreak": "row",
        "board": ["######", "######", "######", "######", "######", "######", "######", "######",
                  "B.....", "GYBRGP", "YBGPRY", "PRYGBR"],
        "garbage": [{"at": "a5", "width": 6, "height": 8}],
        "rise": {"stop": 30}, "goal": {"garbage": "hit"}})")));
}

TEST(TimedSearch, MeetsEveryKindOfGoalOnARisingStack)
{
    for (const std::string goal : {R"("chain": 2)", R"("combo": 4)", R"("score": 200)",
                                   R"("collect": {"R": 6})", R"("rows": 8)", R"("survive": 12)"}) {
        SCOPED_TRACE(goal);
        expectTimedWin(
            Game(levelFrom(R"({"seed": 3, "rise": {"speed": 45}, "goal": {)" + goal + "}}")));
    }
}

TEST(TimedSearch, WaitsForASlabThatIsStillToCome)
{
    expectTimedWin(Game(levelFrom(R"({"board": ["RR.R.."], "fill": "stone",
        "attacks": [{"tick": 100, "width": 6, "height": 1}], "goal": {"garbage": "cleared"}})")));
}

TEST(TimedSearch, GivesMovesThatCanBePlayedUnderEveryStart)
{
    for (const Start start : {Start::Now, Start::Countdown, Start::FirstInput, Start::FirstSwap}) {
        Level level = twoMatchesInOneGo();
        level.start = start;
        expectTimedWin(Game(level));
    }
}

TEST(TimedSearch, MakesTheSwapThatStartsALevelWhichWouldWinByItself)
{
    const Level level =
        levelFrom(R"({"board": ["RRR.X."], "start": "firstSwap", "goal": {"clearAll": true}})");
    EXPECT_EQ(expectTimedWin(Game(level)).at(0).tick, 1);
}

TEST(TimedSearch, GoesOnFromMidPlay)
{
    Game game(twoMatchesInOneGo());
    game.step({.swap = test::swapFrom("a1-b1")});
    while (game.tick() < 30) {
        game.step();
    }
    EXPECT_GT(expectTimedWin(game).at(0).tick, 30);
}

TEST(TimedSearch, WinsRandomBoardsFromAnyMoment)
{
    Level level =
        levelFrom(R"({"goal": {"collect": {"R": 3, "G": 3}}, "limits": {"oneChain": true}})");
    level.colors = 4;
    for (Seed seed = 1; seed <= (contractsAreOn ? 5U : 40U); ++seed) {
        SCOPED_TRACE(seed);
        level.seed = seed;
        Game game(level);
        game.step({.swap = Swap::rightOf({static_cast<int>(seed % 5), 0})});
        expectTimedWin(game);
    }
}

TEST(TimedSearch, SwapsOnlyOnASettledBoardWhereTheLevelSaysSo)
{
    Level level = twoMatchesInOneGo();
    level.swaps = Swaps::Settled;
    EXPECT_EQ(solveTimed(Game(level)).status, Status::Unknown);
    level.limits.oneChain = false;
    expectTimedWin(Game(level));
}

TEST(TimedSearch, GivesTicksToAWinThatNeedsNoTiming)
{
    const Level stack = levelFrom(R"({"board": ["R.R..R"], "goal": {"clearAll": true}})");
    EXPECT_EQ(swapCount(expectTimedWin(Game(stack))), 3);
    expectTimedWin(Game(levelFrom(R"({"rules": "cascade", "seed": 1, "goal": {"score": 600}})")));
}

TEST(TimedSearch, KeepsToTheMovesThatItIsAllowed)
{
    EXPECT_EQ(solveTimed(Game(twoMatchesInOneGo()), {.maxMoves = 1}).status, Status::Unknown);
}

TEST(TimedSearch, LeavesLevelsThatDependOnChanceAlone)
{
    const Result result = solveTimed(Game(levelFrom(R"({"goal": {"score": 30}})")));
    EXPECT_EQ(result.doubt, Doubt::DependsOnChance);
}

TEST(TimedSearch, StopsAtItsBudgetOfStates)
{
    const Result result = solveTimed(Game(hopelessButRoomy()), withStates(2000));
    EXPECT_EQ(result.doubt, Doubt::OutOfBudget);
    EXPECT_THAT(result.states, testing::AllOf(testing::Ge(2000), testing::Le(10'000)));
}

TEST(TimedSearch, StopsAtItsMemoryCap)
{
    const Result result =
        solveTimed(Game(hopelessButRoomy()), {.budget = {.memoryBytes = 1 << 18}});
    EXPECT_EQ(result.doubt, Doubt::OutOfBudget);
}

TEST(TimedSearch, ReportsProgressAndCanBeCancelled)
{
    std::atomic<bool> cancelled = false;
    const Result result = solveTimed(Game(hopelessButRoomy()),
                                     {.budget = {.cancelled = &cancelled},
                                      .onProgress = [&](const Progress&) { cancelled = true; }});
    EXPECT_EQ(result.doubt, Doubt::Cancelled);
}

} // namespace
} // namespace chainfall::solver
