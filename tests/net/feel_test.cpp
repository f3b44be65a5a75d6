#include "tests/net/pairing.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

struct Cadence {
    int clockTicks = 0;
    int ownTicks = 0;
    int ownMissed = 0;
    int rivalUneven = 0;
};

/// Slow wells and careful players, who outlast any of these tests.
PerPlayer<Cadence> watch(Pairing& pair, double seconds)
{
    PerPlayer<Cadence> cadences;
    for (const int until = pair.wire->now() + static_cast<int>(1000 * seconds);
         pair.wire->now() < until;) {
        const int index = pair.tickOne();
        const Witness& player = pair.players[index];
        Cadence& cadence = cadences[index];
        ++cadence.clockTicks;
        cadence.ownTicks += player.ownTicks;
        cadence.ownMissed += player.ownTicks == 0 ? 1 : 0;
        cadence.rivalUneven += player.rivalTicks == 1 ? 0 : 1;
    }
    EXPECT_TRUE(pair.peer(0).isPlaying());
    return cadences;
}

void startGently(Pairing& pair)
{
    pair.players[0].strength = 1;
    pair.players[1].strength = 1;
    ASSERT_TRUE(pair.start());
    pair.run(1);
}

int gapBetween(Pairing& pair)
{
    return static_cast<int>(std::ssize(pair.players[0].inputs)
                            - std::ssize(pair.players[1].inputs));
}

TEST(OnlineFeel, OnesOwnWellTakesAnInputInEveryTickWhileTheLagIsUnderASecond)
{
    for (const int lag : {0, 100, 500, 850}) {
        Pairing pair({lag, 40});
        startGently(pair);
        for (const Cadence& cadence : watch(pair, 30)) {
            EXPECT_EQ(cadence.ownMissed, 0) << lag;
            EXPECT_LE(cadence.ownTicks, cadence.clockTicks + 5) << lag;
        }
    }
}

TEST(OnlineFeel, TheRivalsWellMovesOneTickInNearlyEveryTickDespiteJitter)
{
    Pairing pair({150, 120});
    startGently(pair);
    pair.run(5);
    for (const Cadence& cadence : watch(pair, 30)) {
        EXPECT_LT(cadence.rivalUneven, cadence.clockTicks / 100);
    }
}

TEST(OnlineFeel, AfterAStallTheRivalsWellCatchesUp)
{
    Pairing pair({20, 0});
    startGently(pair);
    pair.run(4);
    pair.wire->stall(800);
    pair.run(12);
    const net::OnlineDuel& duel = *pair.peer(0).duel();
    EXPECT_LE(duel.shown(duel.side()).tick() - duel.shown(1 - duel.side()).tick(), 10);
}

TEST(OnlineFeel, AClockThatDriftsNeitherStallsNorSkewsTheRound)
{
    for (const double rate : {0.97, 1.03}) {
        Pairing pair({200, 50});
        pair.rates[1] = rate;
        startGently(pair);
        const PerPlayer<Cadence> cadences = watch(pair, 60);
        const int fasterClock = std::max(cadences[0].clockTicks, cadences[1].clockTicks);
        EXPECT_EQ(cadences[0].ownMissed + cadences[1].ownMissed, 0);
        EXPECT_LE(std::abs(gapBetween(pair)), 8);
        EXPECT_LE(std::max(cadences[0].ownTicks, cadences[1].ownTicks), fasterClock + 5);
    }
}

TEST(OnlineFeel, AMachineThatFrozeMakesUpTheTime)
{
    Pairing pair({50, 0});
    startGently(pair);
    pair.nextTicks[1] += 700;
    pair.run(15);
    EXPECT_LE(std::abs(gapBetween(pair)), 4);
}

TEST(OnlineFeel, BeyondASecondTheWellWaitsAndAfterALongWaitThereIsAMomentToGetReady)
{
    Pairing pair;
    startGently(pair);
    pair.run(5);
    const net::OnlineDuel& duel = *pair.peer(0).duel();
    pair.wire->stall(4500);
    pair.run(3);
    EXPECT_NEAR(duel.ticksWaited(), 2 * ticksPerSecond, 5);
    EXPECT_EQ(duel.shown(duel.side()).tick(),
              duel.ledger().duel().tick() + net::OnlineDuel::transit);
    pair.run(2);
    EXPECT_TRUE(duel.isResuming());
    pair.run(2);
    EXPECT_EQ(watch(pair, 3)[0].ownMissed, 0);
}

TEST(OnlineFeel, NoWellIsSeenToTopOutBeforeBothAgree)
{
    Pairing pair({400, 0}, 1, {10, 10});
    pair.players[0].strength = 1;
    ASSERT_TRUE(pair.start());
    int ticksKnownAlone = 0;
    ASSERT_TRUE(pair.runUntil([&] {
        for (const int index : {0, 1}) {
            const net::OnlineDuel& duel = *pair.peer(index).duel();
            if (!duel.ledger().isAgreed()) {
                ticksKnownAlone += duel.ledger().duel().isOver() ? 1 : 0;
                EXPECT_FALSE(duel.hasEnded() || duel.shown(0).isOver() || duel.shown(1).isOver());
                EXPECT_EQ(pair.peer(index).match().roundsPlayed(), 0);
            }
        }
        return pair.haveBothEnded();
    }));
    EXPECT_GT(ticksKnownAlone, 20);
    EXPECT_EQ(pair.peer(0).match().roundsPlayed(), 1);
}

} // namespace
} // namespace chainfall::test
