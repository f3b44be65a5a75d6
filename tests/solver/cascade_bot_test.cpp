#include "solver/cascade_bot.h"

#include "model/cascade/modes.h"
#include "tests/support/levels.h"

#include <gmock/gmock.h>

#include <map>

namespace chainfall::solver {
namespace {

using test::levelFrom;
using testing::AllOf;
using testing::Ge;
using testing::Le;

Level scoreInTenMoves(int score)
{
    Level level = cascade::classicLevel();
    level.goal.score = score;
    level.limits.moves = 10;
    return level;
}

TEST(CascadeBot, PicksEveryLegalMoveAboutEquallyOften)
{
    const Game game(cascade::classicLevel(), 5);
    CascadeBot bot(game.level(), 1);
    std::map<std::string, int> picks;
    for (const Cell cell : playAreaOf(game.level())) {
        for (const Swap swap : {Swap{cell, cell.right()}, Swap{cell, cell.above()}}) {
            if (game.accepts(swap)) {
                picks[textOf(swap)] = 0;
            }
        }
    }
    const auto legal = picks.size();
    for (std::size_t draw = 0; draw < 400 * legal; ++draw) {
        ++picks[textOf(bot.choose(game).value())];
    }
    EXPECT_EQ(picks.size(), legal);
    EXPECT_THAT(picks, testing::Each(testing::Pair(testing::_, AllOf(Ge(320), Le(480)))));
}

TEST(CascadeBot, HasNoMoveOnAStuckBoard)
{
    const Level level = levelFrom(
        R"({"rules": "cascade", "fill": "none", "board": [".....", ".....", ".....", ".....", "RGBRG"]})");
    EXPECT_EQ(CascadeBot(level, 1).choose(Game(level)), std::nullopt);
}

TEST(CascadeBot, MovesEveryThreeSecondsWhileTheClockRuns)
{
    Level level = cascade::classicLevel();
    level.cascade.stuck = Stuck::Shuffle;
    level.limits.seconds = 31;
    Game game(level, 1);
    CascadeBot(level, 1).play(game);
    EXPECT_EQ(game.loss(), Loss::OutOfTime);
    EXPECT_EQ(game.tally().moves, 10);
}

TEST(Rush, TheBotsMedianGameEndsBetweenLevels4And8)
{
    std::vector<int> levels;
    for (Seed seed = 1; seed <= (contractsAreOn ? 5U : 101U); ++seed) {
        levels.push_back(botRushLevel(seed));
    }
    std::ranges::sort(levels);
    EXPECT_THAT(levels[levels.size() / 2], AllOf(Ge(4), Le(8)));
}

TEST(BotWinRate, FallsAsTheGoalRises)
{
    EXPECT_EQ(botWinRate(scoreInTenMoves(150), 50).wins, 50);
    EXPECT_THAT(botWinRate(scoreInTenMoves(2500), 50).wins, AllOf(Ge(5), Le(45)));
    EXPECT_EQ(botWinRate(scoreInTenMoves(1'000'000), 50).wins, 0);
}

TEST(BotWinRate, GivesUpAGameThatNeverEnds)
{
    Level level = cascade::classicLevel();
    level.cascade.stuck = Stuck::Shuffle;
    const WinRate rate = botWinRate(level, 1);
    EXPECT_EQ(rate.games, 1);
    EXPECT_EQ(rate.wins, 0);
}

TEST(BotWinRate, CountsOnlyTheGamesThatTheBudgetLetItFinish)
{
    EXPECT_EQ(botWinRate(scoreInTenMoves(150), 50, {.states = 7}).games, 7);
    const std::atomic<bool> cancelled = true;
    EXPECT_EQ(botWinRate(scoreInTenMoves(150), 50, {.cancelled = &cancelled}).games, 0);
}

} // namespace
} // namespace chainfall::solver
