#include "model/stack/modes.h"
#include "tests/support/computer_duel.h"
#include "tests/support/random_levels.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

TEST(Replay, GivesAnySoloGameAgain)
{
    std::vector<Ending> endings;
    for (Seed seed = 0; seed < seedsFor(600); ++seed) {
        Random random(seed);
        Game game(randomLevelOfEitherRules(random), seed);
        const Moves moves = playAtRandom(game, random, random.between(0, 900));
        Playback playback(replayOf(game, moves));
        playback.seek(playback.length());
        ASSERT_EQ(playback.game().picture(), game.picture()) << seed;
        ASSERT_EQ(playback.game().tally(), game.tally()) << seed;
        ASSERT_TRUE(verifies(playback.replay())) << seed;
        endings.push_back(playback.replay().result.ending);
    }
    EXPECT_THAT(endings, testing::IsSupersetOf({Ending::GivenUp, Ending::Lost}));
}

TEST(Replay, GivesADuelAgain)
{
    ComputerDuel round({{5, 7}, 1}, 4, 1);
    round.playTo(latestTick);
    Playback playback(replayOf(round.duel, round.moves));
    playback.seek(playback.length());
    EXPECT_EQ(*playback.duel(), round.duel);
    EXPECT_EQ(playback.replay().result.ending, Ending::Won);
    EXPECT_TRUE(verifies(playback.replay()));
}

TEST(Replay, SeeksBothWaysToTheStateThatSteppingGives)
{
    ComputerDuel round({{2, 2}, 2}, 2, 2);
    round.playTo(2000);
    ASSERT_EQ(round.duel.tick(), 2000);
    const Replay replay = replayOf(round.duel, round.moves);
    Playback seeking(replay);
    for (const int tick : {700, 1999, 0, 1200, 599, 600, 601, 2000, 1}) {
        Playback stepping(replay);
        while (stepping.tick() < tick) {
            stepping.step();
        }
        seeking.seek(tick);
        EXPECT_EQ(*seeking.duel(), *stepping.duel()) << tick;
    }
    seeking.seek(-5);
    EXPECT_EQ(seeking.tick(), 0);
    seeking.seek(latestTick);
    seeking.step();
    EXPECT_EQ(seeking.tick(), 2000);
}

TEST(Replay, CanBePlayedOnFromAnyTickAndRecordedAgain)
{
    ComputerDuel round({.seed = 3}, 3, 3);
    round.playTo(900);
    Playback playback(replayOf(round.duel, round.moves));
    playback.seek(500);

    ComputerDuel branch({}, 5, 1);
    branch.duel = *playback.duel();
    branch.moves = round.moves;
    for (Moves& moves : branch.moves) {
        std::erase_if(moves, [](const Move& move) { return move.tick > 500; });
    }
    branch.playTo(900);
    EXPECT_NE(branch.duel, round.duel);
    EXPECT_TRUE(verifies(replayOf(branch.duel, branch.moves)));
}

TEST(Replay, WithAnyOtherResultIsFalse)
{
    Random random(1);
    Game game(stack::endlessLevel(5), 1);
    const Moves moves = playAtRandom(game, random, latestTick);
    std::vector<Replay> forgeries(5, replayOf(game, moves));
    forgeries[0].result.ending = Ending::Won;
    forgeries[1].result.ticks += 1;
    forgeries[2].result.ticks -= 1;
    forgeries[3].result.players[0].score += 10;
    std::get<SoloPlay>(forgeries[4].play).moves.clear();
    for (const Replay& forgery : forgeries) {
        EXPECT_FALSE(verifies(forgery));
    }
}

TEST(Replay, StopsAtTheEndOfItsGameWhateverLengthItClaims)
{
    const Replay replay{DuelPlay{}, {Ending::Draw, std::numeric_limits<int>::max()}};
    const ReplayResult result = replayedResult(replay);
    EXPECT_EQ(result.ending, Ending::Draw);
    EXPECT_LT(result.ticks, 10'000);
}

} // namespace
} // namespace chainfall::test
