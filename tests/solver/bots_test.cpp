#include "model/script.h"
#include "solver/bots/report.h"
#include "tests/support/levels.h"
#include "tests/support/random_levels.h"

#include <gmock/gmock.h>

namespace chainfall::solver {
namespace {

const Level jellyField = test::levelFrom(R"({"rules": "cascade", "size": {"width": 6, "height": 6},
    "jelly": [".1111.", ".1221.", ".1111.", "......"], "makePowers": true, "colors": 5,
    "stuck": "shuffle", "goal": {"remove": ["jelly"]}, "limits": {"moves": 10}})");

TEST(Bots, EachWinClearlyMoreThanTheOneBelow)
{
    const BotReport report = withMoreGames({}, jellyField, 150, {});
    EXPECT_GT(report.of(Bot::Greedy).shareWithin(10).low,
              report.of(Bot::Random).shareWithin(10).high);
    EXPECT_GT(report.of(Bot::Planner).shareWithin(10).low,
              report.of(Bot::Greedy).shareWithin(10).high);
}

TEST(Bots, ChooseTheSameWhateverTilesAreToCome)
{
    Level level = jellyField;
    cascade::takeBoard(level, Game(jellyField, 1).cascade().board());
    for (const Bot bot : allBots) {
        const auto choice = [&](Seed refills) {
            Random ties(1);
            return swapChosenBy(bot, Game(level, refills), ties);
        };
        for (Seed refills = 1; refills < 20; ++refills) {
            EXPECT_EQ(choice(refills), choice(0));
        }
    }
}

TEST(Bots, MakeAMoveThatStandsOnAnyLevel)
{
    for (Seed seed = 0; seed < test::seedsFor(300); ++seed) {
        Random random(seed);
        Game game(test::randomLevelWithPieces(random), seed);
        settle(game);
        for (std::size_t move = 0; move < allBots.size() && !game.isOver(); ++move) {
            const std::optional<Swap> swap = swapChosenBy(allBots.at(move), game, random);
            ASSERT_EQ(swap.has_value(), !game.acceptedSwaps().empty()) << seed;
            ASSERT_TRUE(!swap || game.accepts(*swap)) << seed;
            game.step({.swap = swap});
            settle(game);
        }
    }
}

TEST(BotsOnThreads, PlayTheSameGamesAsOnOneAndInOneGoAsInSeveral)
{
    const BotReport whole = withMoreGames({}, jellyField, 12, {.threads = 1});
    const BotReport part = withMoreGames({}, jellyField, 5, {.threads = 3});
    EXPECT_EQ(withMoreGames(part, jellyField, 12, {.threads = 3}), whole);
    EXPECT_EQ(whole.games(), 12);
}

TEST(BotReport, TellsWhatAnyLimitWouldDo)
{
    const BotReport report = withMoreGames({}, jellyField, 20, {});
    for (const int limit : {5, 9}) {
        const BotRecord limited = playGames(Bot::Planner, jellyField, {1, 20, limit});
        EXPECT_EQ(std::ssize(limited.movesUsed), report.of(Bot::Planner).winsWithin(limit));
    }
}

TEST(BotReport, GainsAGameHoweverLittleTimeThereIs)
{
    const Budget late{.time = std::chrono::milliseconds(0)};
    const BotReport first = withMoreGames({}, jellyField, 20, late);
    EXPECT_EQ(first.games(), 1);
    EXPECT_EQ(withMoreGames(first, jellyField, 20, late).games(), 2);
}

TEST(BotReport, HasNoGamesWhenCancelled)
{
    const std::atomic<bool> cancelled = true;
    const BotReport report = withMoreGames({}, jellyField, 20, {.cancelled = &cancelled});
    EXPECT_EQ(report.games(), 0);
    EXPECT_EQ(report.settingFor(Challenge::Hard), std::nullopt);
}

TEST(BotReport, SetsTheLowestLimitThatIsWonOftenEnough)
{
    const BotRecord greedy{10, {11, 12, 13, 14, 15, 16, 17}};
    const BotRecord planner{10, {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}};
    const BotReport report{60, {BotRecord{10}, greedy, planner}};
    EXPECT_EQ(report.settingFor(Challenge::Hard), (LimitAndPar{7, 4}));
    EXPECT_EQ(report.settingFor(Challenge::Medium), (LimitAndPar{13, 5}));
    EXPECT_EQ(report.settingFor(Challenge::Easy), std::nullopt);
}

TEST(BotRecord, GivesWilsonsInterval)
{
    const WinShare won = BotRecord{10, {1, 1, 1, 1, 1, 1, 1, 1, 9}}.shareWithin(8);
    EXPECT_DOUBLE_EQ(won.share, 0.8);
    EXPECT_NEAR(won.low, 0.490, 0.001);
    EXPECT_NEAR(won.high, 0.943, 0.001);
}

} // namespace
} // namespace chainfall::solver
