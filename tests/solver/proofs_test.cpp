// What is called proved, held against players who do whatever the game lets them.

#include "model/cascade/layout.h"
#include "model/script.h"
#include "solver/advice.h"
#include "solver/timed.h"
#include "solver/verdict.h"
#include "tests/solver/sample_levels.h"
#include "tests/solver/small_levels.h"
#include "tests/support/cases.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

using test::ample;

Level caseLevel(const char* name)
{
    return test::caseEntry(name).level;
}

/// Swaps, raises and stirs at any moment, through nothing but the game's step. `seen` gets the game
/// after each swap.
Game afterRestlessPlay(Game game, Random& random, std::vector<Game>& seen)
{
    constexpr int mostMoves = 3;
    const int ticksForAct = random.pick(std::array{1, 4, 30, 150});
    for (int step = 0; step < 1000 && !game.isOver(); ++step) {
        Input input;
        if (game.tally().moves < mostMoves && random.oneIn(ticksForAct)) {
            const std::vector<Swap> swaps = game.acceptedSwaps();
            input.raise = random.oneIn(8);
            input.stirred = true;
            input.swap = swaps.empty() || random.oneIn(6) ? input.swap : random.pick(swaps);
        }
        if (game.step(input).swapped) {
            seen.push_back(game);
        }
    }
    return game;
}

void expectNoProofAgainst(const Game& won, const std::vector<Game>& history)
{
    constexpr Budget brief{.states = 3'000};
    const int moves = won.tally().moves;
    for (const Game& position : history) {
        EXPECT_FALSE(provesLoss(position, solve(position, {.budget = brief})))
            << "at tick " << position.tick();
        EXPECT_EQ(obstacleIn(position), std::nullopt);
    }
    EXPECT_NE(shortnessOf(won.level(), moves + 1, brief), Shortness::Fewest) << moves << " moves";
    const Verdict verdict = judge(won.level(), brief);
    if (verdict.kind == Verdict::Kind::Unsolvable || verdict.kind == Verdict::Kind::OverLimit) {
        EXPECT_TRUE(verdict.timingMightWin);
    }
}

TEST(Proofs, AreNeverBeliedByAPlayerWhoWins)
{
    int wins = 0;
    for (int seed = 1; seed <= test::trialsFor(1200) && !HasFailure(); ++seed) {
        const Level level =
            test::smallLevel(seed % 3 > 0 ? test::Flavor::Mixed : test::Flavor::MixedCascade, seed);
        Random random(seed);
        for (int tries = 0; tries < 40; ++tries) {
            std::vector<Game> history{Game(level)};
            const Game end = afterRestlessPlay(history.front(), random, history);
            if (end.outcome() == Outcome::Won) {
                SCOPED_TRACE(test::describe(level));
                expectNoProofAgainst(end, history);
                ++wins;
                break;
            }
        }
    }
    EXPECT_GT(wins, test::trialsFor(200));
}

TEST(Proofs, ThatAGoalIsOutOfReachOfALayoutAreNeverBeliedByAWin)
{
    using enum cascade::LayoutFlaw::Kind;
    int hopeless = 0;
    for (int seed = 1; seed <= test::trialsFor(2000); ++seed) {
        const Level level = test::smallLevel(test::Flavor::Pieces, seed);
        for (const cascade::LayoutFlaw& flaw : cascade::flawsInLayout(level)) {
            if (flaw.kind != AcornStuck && flaw.kind != NothingToRemove) {
                ++hopeless;
                EXPECT_NE(solve(Game(level), {.maxMoves = 3}).status, Status::Solved)
                    << test::describe(level);
            }
        }
    }
    EXPECT_GT(hopeless, 0);
}

TEST(Proofs, CountTheShinyTilesOfADealtBoard)
{
    const Result result = solve(Game(caseLevel("dealt-shiny")));
    EXPECT_THAT(result.solutions, testing::ElementsAre(test::movesFrom("c2-c3 d1-d2 d1-e1")));
}

TEST(WaitingLevel, ThatNeedsASwapToStartIsNotWonWithoutOne)
{
    const Level level = caseLevel("firstswap-zero");
    const Result result = solve(Game(level));
    EXPECT_EQ(result.status, Status::Unsolvable);
    EXPECT_TRUE(provesLoss(Game(level), result));
    EXPECT_EQ(advise(std::array{Game(level)}, ample).kind, Advice::Kind::Lost);
    EXPECT_FALSE(wins(level, {}));
    EXPECT_FALSE(wins(level, test::movesFrom("raise")));
    EXPECT_FALSE(wins(level, test::movesFrom("e9-f9")));
}

TEST(WaitingLevel, IsNotWonByAStoredSolutionThatWaitsBeforeTheFirstSwap)
{
    Level level = caseLevel("settled-firstinput");
    level.start = Start::FirstSwap;
    level.solution = test::movesFrom("a1-b1@100");
    EXPECT_FALSE(wins(level, level.solution));
    EXPECT_EQ(advise(std::array{Game(level)}, ample).kind, Advice::Kind::Lost);
    EXPECT_TRUE(
        wins(test::puzzle(R"("RR.R..")", R"("start": "firstSwap")"), test::movesFrom("c1-d1@100")));
}

TEST(WaitingLevel, CanBeStartedByASwapOfLikeBlocks)
{
    const Level level = caseLevel("like-swap-start");
    const Moves win = test::movesFrom("b1-c1 d1-e1");
    EXPECT_THAT(judge(level, ample).solutions, testing::ElementsAre(win));
    EXPECT_EQ(advise(std::array{Game(level)}, ample).moves, win);
}

TEST(WaitingLevel, ThatIsWonByLettingItSettleFirstIsUnknownAndThenWonWithTiming)
{
    const Level level = caseLevel("settled-firstinput");
    EXPECT_EQ(solve(Game(level)).doubt, Doubt::NeedsTiming);
    const Verdict verdict = judge(level, ample);
    ASSERT_EQ(verdict.kind, Verdict::Kind::Timed);
    EXPECT_TRUE(wins(level, verdict.solutions.at(0)));
    EXPECT_EQ(advise(std::array{Game(level)}, ample).kind, Advice::Kind::Winnable);
    EXPECT_EQ(shortnessOf(level, 2, ample), Shortness::ShorterExists);
}

TEST(ShortnessOfAWin, IsTheFewestOnlyIfThatIsProved)
{
    Level level = test::puzzle(R"("RR...R")");
    EXPECT_EQ(shortnessOf(level, 3, ample), Shortness::Fewest);
    EXPECT_EQ(shortnessOf(level, 4, ample), Shortness::ShorterExists);

    const Budget late{.time = std::chrono::milliseconds(0)};
    EXPECT_EQ(shortnessOf(level, 3, late), Shortness::Unknown);
    level.solution = test::movesFrom("e1-f1 d1-e1 c1-d1");
    EXPECT_EQ(shortnessOf(level, 3, late), Shortness::NoShorterKnown);

    EXPECT_EQ(shortnessOf(caseLevel("chain-without-chain"), 7, ample), Shortness::NoShorterKnown);
}

TEST(Judge, SaysThatALevelIsLostBeforeAnyoneCanAct)
{
    Level level = caseLevel("lost-at-tick-1");
    EXPECT_EQ(judge(level, ample).kind, Verdict::Kind::Solvable);
    level.tempo = 10;
    EXPECT_EQ(judge(level, ample).kind, Verdict::Kind::LostAtOnce);
}

TEST(Judge, KeepsAMoveInHandForAWinThatComesByWaiting)
{
    const Verdict verdict = judge(test::levelFrom(R"({"board": ["RR.R.."], "limits": {"moves": 2},
        "goal": {"clearAll": true, "survive": 5}})"),
                                  ample);
    EXPECT_EQ(verdict.moves, 1);
    EXPECT_EQ(verdict.lowestLimit(), 2);
}

TEST(Judge, FindsTheShortCutAroundAChain)
{
    const Level level = caseLevel("chain-without-chain");
    const Verdict verdict = judge(level, ample);
    EXPECT_TRUE(wins(level, verdict.shortCut));
    EXPECT_LT(swapCount(verdict.shortCut), verdict.moves);
}

} // namespace
} // namespace chainfall::solver
