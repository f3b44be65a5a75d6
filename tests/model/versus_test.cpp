#include "model/versus.h"
#include "tests/model/allocations.h"
#include "tests/model/playing.h"
#include "tests/support/random_levels.h"

namespace chainfall::test {
namespace {

Duel duelPlayedOut(const DuelSetup& setup, const Input& first, const Input& second)
{
    Duel duel(setup);
    while (!duel.isOver()) {
        duel.step(first, second);
    }
    return duel;
}

TEST(Duel, TakesNoInputDuringItsCountdown)
{
    Duel duel({});
    for (int tick = 0; tick < Game::countdownTicks; ++tick) {
        EXPECT_FALSE(duel.step({.swap = swapFrom("a1-b1")})[0].swapped);
    }
    EXPECT_EQ(duel.tick(), 0);
    EXPECT_TRUE(duel.step({.swap = swapFrom("a1-b1")})[0].swapped);
}

TEST(Duel, GivesBothTheSameRowsWhateverTheirTempos)
{
    Duel duel({{2, 10}, 3});
    for (duel.begin(); duel.game(0).tally().rows < 4;) {
        duel.step({.raise = true}, {.raise = true});
        ASSERT_EQ(duel.game(0).picture(), duel.game(1).picture());
    }
    EXPECT_EQ(duel.game(1).level().tempo, 10);
}

TEST(Duel, IsWonByWhoeverLastsLonger)
{
    EXPECT_EQ(duelPlayedOut({}, {}, {.raise = true}).result(), DuelResult::FirstWins);
    EXPECT_EQ(duelPlayedOut({}, {.raise = true}, {}).result(), DuelResult::SecondWins);
}

TEST(Duel, IsDrawnIfBothLoseOnOneTick)
{
    EXPECT_EQ(duelPlayedOut({}, {}, {}).result(), DuelResult::Draw);
}

TEST(Duel, StandsStillAfterItsEnd)
{
    const Duel ended = duelPlayedOut({}, {}, {.raise = true});
    Duel duel = ended;
    duel.step({.raise = true});
    EXPECT_EQ(duel, ended);
}

TEST(Duel, AllocatesNothingInATick)
{
    Random random(1);
    std::size_t mostIncoming = 0;
    for (Seed seed = 0; seed < 20; ++seed) {
        Duel duel({{1, 1}, seed});
        while (!duel.isOver() && duel.tick() < 1500) {
            const Input first = randomInput(random, duel.game(0).level());
            const Input second = randomInput(random, duel.game(1).level());
            const long long before = allocationsSoFar();
            duel.step(first, second);
            ASSERT_EQ(allocationsSoFar(), before);
            mostIncoming = std::max(mostIncoming, duel.incoming(0).size());
        }
    }
    EXPECT_GT(mostIncoming, 0);
}

TEST(BestOfThree, EndsAtTwoWinsAndDrawsCountForNeither)
{
    BestOfThree series({{3, 7}, 42});
    std::vector<Seed> seeds;
    for (const DuelResult round : {DuelResult::SecondWins, DuelResult::Draw, DuelResult::FirstWins,
                                   DuelResult::SecondWins}) {
        EXPECT_FALSE(series.isOver());
        EXPECT_THAT(series.nextRound().tempos, ElementsAre(3, 7));
        EXPECT_THAT(seeds, testing::Not(Contains(series.nextRound().seed)));
        seeds.push_back(series.nextRound().seed);
        series.record(round);
    }
    EXPECT_EQ(series.winner(), 1);
    EXPECT_EQ(series.wins(0), 1);
    EXPECT_EQ(series.roundsPlayed(), 4);
}

} // namespace
} // namespace chainfall::test
