#include "model/stack/breaking.h"
#include "model/stack/modes.h"
#include "tests/support/computer_duel.h"
#include "tests/support/levels.h"
#include "tests/support/random_levels.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

constexpr int minute = 60 * ticksPerSecond;

Game playedByComputer(Game game, int strength, int ticks)
{
    ComputerPlayer player(strength);
    while (!game.isOver() && game.tick() < ticks) {
        game.step(player.next(game));
    }
    return game;
}

class EveryStrength : public testing::TestWithParam<int> { };
INSTANTIATE_TEST_SUITE_P(ComputerPlayer, EveryStrength,
                         testing::Range(ComputerPlayer::weakest, ComputerPlayer::strongest + 1));

TEST_P(EveryStrength, DoesOneThingAtATimeWithACursorThatTravels)
{
    Game game(stack::endlessLevel(5), 1);
    ComputerPlayer player(GetParam());
    int lastAction = -minute;
    Cell expected = player.cursor();
    while (!game.isOver() && game.tick() < minute / 2) {
        const Input input = player.next(game);
        const Cell cursor = player.cursor();
        const int steps =
            std::abs(cursor.column - expected.column) + std::abs(cursor.row - expected.row);
        const int actions = steps + (input.swap ? 1 : 0) + (input.raise ? 1 : 0);
        ASSERT_LE(actions, game.tick() - lastAction >= player.ticksPerAction() ? 1 : 0);
        ASSERT_TRUE(stack::isSwapOfWell(Swap::rightOf(cursor)));
        ASSERT_TRUE(!input.swap || input.swap == Swap::rightOf(cursor));
        lastAction = actions > 0 ? game.tick() : lastAction;
        const bool ridesUp = game.step(input).rowEntered && cursor.row < stack::visibleRows - 1;
        expected = ridesUp ? cursor.above() : cursor;
    }
    EXPECT_GT(game.tally().matches, 2);
}

TEST_P(EveryStrength, PlaysTheSameGameEachTime)
{
    const Game start(stack::endlessLevel(7), 2);
    EXPECT_EQ(playedByComputer(start, GetParam(), 900), playedByComputer(start, GetParam(), 900));
}

TEST_P(EveryStrength, DigsOutASlab)
{
    const Level level = levelFrom(R"({"board": ["######", "RGRBRY", "GBYGYB"], "seed": 1,
                                      "garbage": [{"at": "a3", "width": 6, "height": 1}],
                                      "goal": {"garbage": "cleared"}})");
    EXPECT_EQ(playedByComputer(Game(level), GetParam(), 900).outcome(), Outcome::Won);
}

TEST_P(EveryStrength, LevelsATower)
{
    const Level level = levelFrom(R"({"board": ["X.....", "X.....", "X.....", "X.....", "X.....",
                                                "X.....", "X.....", "X.....", "X.....", "X....."]})");
    EXPECT_LE(playedByComputer(Game(level, 0), GetParam(), minute / 2).picture().size(), 5);
}

TEST(ComputerPlayer, RaisesALowStack)
{
    const Level level = levelFrom(R"({"board": ["RGBYPR"], "rise": {"speed": 1}})");
    EXPECT_GE(playedByComputer(Game(level, 0), 3, 300).tally().rows, 4);
}

TEST(ComputerPlayer, StartsALevelThatWaitsForIt)
{
    for (const Start start : {Start::FirstInput, Start::FirstSwap}) {
        Level level = stack::endlessLevel(5);
        level.start = start;
        Game game(level, 1);
        ComputerPlayer player(3);
        for (int step = 0; step < 300; ++step) {
            game.step(player.next(game));
        }
        EXPECT_GT(game.tally().moves, 0);
    }
}

/// What a person sees of a game: the blocks, the waiting row, and what slabs have uncovered.
auto sightOf(const Game& game)
{
    const stack::Well& well = game.stack().well();
    std::string uncovered;
    for (const Cell cell : stack::visibleArea) {
        const stack::Square& square = well.at(cell);
        if (square.isSlab() && well.motionOf(square) == stack::Motion::Breaking
            && stack::isUncovered(well, cell, stack::tempoOf(game.level()))) {
            uncovered += letterOf(square.color);
        }
    }
    return std::tuple(game.picture(), game.stack().supply().waitingRow(), uncovered);
}

TEST(ComputerPlayer, PlaysAlikeInGamesThatLookAlike)
{
    const Level level = levelFrom(R"({"board": ["######", "######", "######", "RGRBRY", "GBYGYB",
        "YRGBRG", "BYRGBY", "RGBYGR"], "garbage": [{"at": "a6", "width": 6, "height": 3}],
        "rise": {"rows": ["PRPGYB"]}})");
    for (Seed seed = 0; seed < seedsFor(40); ++seed) {
        PerPlayer<Game> games{Game(level, seed), Game(level, seed + 1000)};
        PerPlayer<ComputerPlayer> players{ComputerPlayer(5, seed), ComputerPlayer(5, seed)};
        bool slabsHidDifferentBlocks = false;
        while (sightOf(games[0]) == sightOf(games[1])) {
            slabsHidDifferentBlocks = games[0].stack().well() != games[1].stack().well();
            const Input input = players[0].next(games[0]);
            ASSERT_EQ(players[1].next(games[1]), input);
            ASSERT_EQ(players[1].cursor(), players[0].cursor());
            games[0].step(input);
            games[1].step(input);
        }
        EXPECT_TRUE(slabsHidDifferentBlocks);
    }
}

TEST(ComputerPlayer, StrongestBuildsLongChainsAndCombos)
{
    const Game game =
        playedByComputer(Game(stack::endlessLevel(5), 3), ComputerPlayer::strongest, minute);
    EXPECT_FALSE(game.isOver());
    EXPECT_GE(game.tally().bestChain, 4);
    EXPECT_GE(game.tally().bestCombo, 4);
}

TEST(ComputerPlayer, EachStrengthMostlyBeatsTheOneBelow)
{
    constexpr Seed games = contractsAreOn ? 3 : 30;
    for (int strength = 2; strength <= ComputerPlayer::strongest; ++strength) {
        Seed wins = 0;
        for (Seed seed = 0; seed < games; ++seed) {
            ComputerDuel round({.seed = seed}, strength, strength - 1);
            round.playTo(10 * minute);
            wins += round.duel.result() == DuelResult::FirstWins ? 1 : 0;
        }
        EXPECT_GT(2 * wins, games) << strength;
    }
}

} // namespace
} // namespace chainfall::test
