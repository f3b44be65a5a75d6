#include "model/script.h"
#include "solver/insight/closest.h"
#include "solver/insight/fates.h"
#include "solver/insight/first_moves.h"
#include "solver/insight/likeness.h"
#include "solver/insight/slack.h"
#include "solver/insight/stage_trial.h"
#include "solver/insight/stills.h"
#include "solver/profile.h"
#include "solver/timed.h"
#include "tests/solver/small_levels.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

using testing::ElementsAre;

const Level catchInTime = test::levelFrom(
    R"({"board": ["..Y...", "..R...", "..R...", ".RYYXY"], "tempo": 1, "start": "firstSwap",
        "goal": {"clearAll": true}, "limits": {"moves": 2}})");

const Level chainOfTwo = test::levelFrom(
    R"({"swaps": "settled", "board": ["GG....", "RRGR.X"], "goal": {"clearAll": true}})");

TEST(Profile, CountsSolutionsThatDifferOnlyInOrderAsOneWay)
{
    const Game game(test::levelFrom(R"({"board": ["R.R.R."], "goal": {"clearAll": true}})"));
    const Result first = solve(game, {.count = true});
    const Profile profile = profileOf(game, first.solutions, first.count.value(), {});
    EXPECT_EQ(first.count, 2U);
    EXPECT_EQ(profile.ways, 1);
    EXPECT_FALSE(profile.mayHaveMoreWays);
    EXPECT_TRUE(profileAmong(game, first.solutions, 2).mayHaveMoreWays);
}

TEST(Stills, StopAtEachLinkOfAChainAndNotAtALoneMatch)
{
    const std::vector<Still> stills = stillsOf(chainOfTwo, test::movesFrom("e1-f1 c1-d1"));
    std::vector<std::array<int, 3>> seen;
    seen.reserve(stills.size());
    for (const Still& still : stills) {
        seen.push_back({still.movesMade, still.chain, still.clearing.size()});
    }
    EXPECT_THAT(seen, ElementsAre(std::array{0, 0, 0}, std::array{1, 0, 0}, std::array{2, 0, 0}));

    Level closer = chainOfTwo;
    closer.board->set({2, 1}, Color::Green);
    closer.board->set({0, 1}, Color::None);
    const std::vector<Still> chained = stillsOf(closer, test::movesFrom("c1-d1"));
    ASSERT_EQ(chained.size(), 4U);
    EXPECT_EQ(chained[2].chain, 2);
    EXPECT_THAT(pictureOf(chained[2].board), ElementsAre(".GGG.X"));
    EXPECT_EQ(chained[2].clearing.size(), 3);
}

/// Were a block mistaken for another, the colours that were cleared would not add up.
TEST(Fates, FollowEveryBlockThroughRandomPlay)
{
    using test::Flavor;
    int cleared = 0;
    for (int seed = 1; seed <= test::trialsFor(1800); ++seed) {
        constexpr std::array flavors{Flavor::Garbage, Flavor::Cascade, Flavor::Pieces};
        Level level = test::smallLevel(flavors.at(seed % flavors.size()), seed);
        level.cascade.makePowers = false;
        level.reveals = Grid();
        level.fill = level.rules == RuleSet::Stack ? Fill::Stone : Fill::None;
        level.cascade.feed = {};
        level.cascade.stuck = Stuck::Lose;
        const Result solved = solve(Game(level), {.maxMoves = 3});
        const Moves moves = solved.solutions.empty() ? Moves() : solved.solutions.front();
        Game end = playOut(Game(level), moves);
        while (!end.settled()) {
            end.windDown();
        }
        ColorCounts counts;
        for (const Fate& fate : fatesOf(level, moves)) {
            counts[fate.color] += fate.link > 0 ? 1 : 0;
            cleared += fate.link > 0 ? 1 : 0;
        }
        ASSERT_TRUE(moves.empty() || counts == end.tally().cleared) << test::describe(level);
    }
    EXPECT_GT(cleared, 100);
}

TEST(Fates, GiveEachBlockItsLinkAndTellTheIdle)
{
    const Level level = test::levelFrom(R"({"board": [".GG...", "RRGR.X"], "goal": {"chain": 2}})");
    std::string told;
    for (const Fate& fate : fatesOf(level, test::movesFrom("c1-d1"))) {
        told += nameOf(fate.start) + (fate.isIdle() ? "- " : ':' + std::to_string(fate.link) + ' ');
    }
    EXPECT_EQ(told, "a1:1 b1:1 c1:2 d1:1 f1- b2:2 c2:2 ");
}

TEST(FirstMoves, AreThoseThatWinAndThoseThatClearAndLose)
{
    const Level level =
        test::levelFrom(R"({"swaps": "settled", "board": ["RR.RR."], "goal": {"clearAll": true}})");
    const FirstMoves found = firstMovesOf(level, 2, {});
    EXPECT_THAT(found.luring, ElementsAre(test::swapFrom("b1-c1"), test::swapFrom("c1-d1")));
    EXPECT_THAT(found.winning, testing::IsEmpty());
    EXPECT_THAT(
        firstMovesOf(test::levelFrom(R"({"board": ["R.R.R."], "goal": {"combo": 3}})"), 2, {})
            .winning,
        ElementsAre(test::swapFrom("a1-b1"), test::swapFrom("d1-e1")));
}

TEST(ClosestAttempt, LeavesAsLittleAsItCan)
{
    const Level level = test::levelFrom(
        R"({"board": ["R.R.RG"], "goal": {"clearAll": true}, "limits": {"moves": 2}})");
    const ClosestAttempt attempt = closestAttemptAt(level, {}).value();
    EXPECT_EQ(attempt.left.coloredBlocks, 1);
    EXPECT_EQ(playOut(Game(level), attempt.moves).facts().coloredBlocks, 1);
    EXPECT_THAT(attempt.missed, testing::SizeIs(1));
    EXPECT_FALSE(closestAttemptAt(
        test::levelFrom(R"({"board": ["RG...."], "goal": {"clearAll": true}})"), {}));
}

TEST(Slack, IsExactlyHowFarAMoveCanBeOff)
{
    const Game game(catchInTime);
    Moves win = test::movesFrom("b1-c1@1 e1-f1@90");
    ASSERT_TRUE(winsFrom(game, win));
    const Slack slack = slackOf(game, win).at(1);
    ASSERT_LT(slack.late, Slack::ample);
    win[1].tick = 90 + slack.late;
    EXPECT_TRUE(winsFrom(game, win));
    EXPECT_EQ(slackOf(game, win).at(1).late, 0);
    ++*win[1].tick;
    EXPECT_FALSE(winsFrom(game, win));
}

TEST(Slack, FlagsWhatNoHandCanDoAndTheSearchAvoidsIt)
{
    const Game game(catchInTime);
    const Moves hasty = test::movesFrom("b1-c1@1 e1-f1@2");
    ASSERT_TRUE(winsFrom(game, hasty));
    EXPECT_TRUE(slackOf(game, hasty).at(1).isTooQuick);
    const Moves eased = mostForgivingWin(game, hasty, {});
    EXPECT_TRUE(winsFrom(game, eased));
    EXPECT_FALSE(slackOf(game, eased).at(1).isTooQuick);
    const Moves paced = solveTimed(game, {.atHandPace = true}).solutions.at(0);
    EXPECT_FALSE(slackOf(game, paced).at(1).isTooQuick);
}

TEST(StageTrial, NamesTheWeakestComputerThatWins)
{
    const auto trialOf = [](const std::string& goal) {
        return tryStage(
            test::levelFrom(R"({"rise": {}, "limits": {"seconds": 8}, "goal": )" + goal + "}"), 2,
            {});
    };
    EXPECT_EQ(trialOf(R"({"survive": 1})").strengthNeeded(), 1);
    EXPECT_THAT(trialOf(R"({"survive": 1})").wins, testing::Each(2));
    EXPECT_GT(trialOf(R"({"score": 150})").strengthNeeded(), 1);
    EXPECT_EQ(trialOf(R"({"score": 100000})").strengthNeeded(), std::nullopt);
}

TEST(Likeness, SeesThroughMirroringRecolouringAndOneBlock)
{
    std::vector<Level> levels;
    for (const std::string board : {R"("GG.B..", "RRGRBB")", R"("..G.RR", "GGYRYY")",
                                    R"("GG.B..", "RRGRBY")", R"("RGBRGB", "BRGBRG")"}) {
        levels.push_back(test::levelFrom(R"({"board": [)" + board + "]}"));
    }
    const std::array<const Level*, 4> pointers{levels.data(), &levels[1], &levels[2], &levels[3]};
    EXPECT_THAT(likenessesAmong(pointers), ElementsAre(Likeness{1, true}, Likeness{0, true},
                                                       Likeness{0, false}, std::nullopt));
}

} // namespace
} // namespace chainfall::solver
