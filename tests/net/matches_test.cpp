#include "formats/replay/replay_file.h"
#include "tests/net/pairing.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

#ifdef NDEBUG
constexpr int matchCount = 1000;
#else
constexpr int matchCount = 24; // Contracts and sanitizers make each some twenty times as slow.
#endif

struct Totals {
    int rounds = 0;
    int slabs = 0;
    int cuts = 0;
    int waits = 0;
};

/// Now and then, a stall or a cut: mostly brief, and at times nearly too long.
void meddle(Pairing& pair, Random& random, Totals& totals)
{
    const int kind = random.below(8);
    if (kind < 3) {
        pair.wire->stall(random.between(50, kind == 0 ? 7000 : 900));
    } else if (kind < 5) {
        pair.wire->cut(random.between(0, random.oneIn(8) ? 27'000 : 2000), kind == 3);
        ++totals.cuts;
    }
}

void playRound(Pairing& pair, Random& random, bool isRough, Totals& totals)
{
    ASSERT_TRUE(pair.start());
    int calmUntil = 0;
    const auto isDone = [&] {
        const bool isDown = pair.peer(0).channel().ticksLeftToComeBack()
                            || pair.peer(1).channel().ticksLeftToComeBack();
        if (isDown) {
            calmUntil = pair.wire->now() + 3000;
        } else if (isRough && pair.wire->now() > calmUntil) {
            meddle(pair, random, totals);
            calmUntil = pair.wire->now() + random.between(6000, 9000);
        }
        totals.waits += pair.peer(0).duel()->ticksWaited() == ticksPerSecond ? 1 : 0;
        return pair.haveBothEnded();
    };
    ASSERT_TRUE(pair.runUntil(isDone, 1800));
}

/// Plays the inputs as they were given, offline, and holds all that each player saw against that.
void compareWithOffline(Pairing& pair, Totals& totals)
{
    const int first = pair.peer(0).side();
    const PerPlayer<const Witness*> players{&pair.players[first], &pair.players[1 - first]};
    const Replay online = pair.peer(0).replay();
    Duel duel(std::get<DuelPlay>(online.play).setup);
    PerPlayer<Moves> moves;
    for (std::size_t step = 0; !duel.isOver(); ++step) {
        const PerPlayer<Events> events =
            stepAndRecord(duel, {players[0]->inputs.at(step), players[1]->inputs.at(step)}, moves);
        for (const int side : {0, 1}) {
            totals.slabs += events[side].slabCellsLanded > 0 ? 1 : 0;
            ASSERT_TRUE(duel.game(side).isOver()
                        || players[side]->seen.at(step).stack() == duel.game(side).stack())
                << "side " << side << " was shown another well at step " << step;
        }
    }
    Replay offline = replayOf(duel, moves);
    std::get<DuelPlay>(offline.play).names = std::get<DuelPlay>(online.play).names;
    ASSERT_TRUE(online == offline);
    ASSERT_TRUE(pair.peer(1).replay() == offline);
    ASSERT_TRUE(verifies(readReplay(writeReplay(online)).replay.value()));
    ++totals.rounds;
}

TEST(OnlineMatches, OverAnyLinkEqualTheOfflineDuelAndNeverCorrectOnesOwnWell)
{
    Totals totals;
    for (int seed = 1; seed <= matchCount; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Pairing pair({random.between(0, 500), random.between(0, 150)}, seed,
                     {random.between(9, 10), random.between(9, 10)});
        pair.rates[1] = 1 + random.between(-10, 10) / 1000.0;
        pair.players[0].strength = random.between(1, 2);
        pair.players[1].strength = random.between(2, 3);
        do {
            ASSERT_NO_FATAL_FAILURE(playRound(pair, random, seed % 4 != 0, totals));
            ASSERT_NO_FATAL_FAILURE(compareWithOffline(pair, totals));
        } while (pair.peer(0).isInMatch());
        ASSERT_EQ(pair.peer(0).match(), pair.peer(1).match());
    }
    EXPECT_GT(totals.slabs, totals.rounds);
    EXPECT_GT(totals.cuts, matchCount / 4);
    EXPECT_GT(totals.waits, matchCount / 4);
    std::cout << matchCount << " matches, " << totals.rounds << " rounds, " << totals.slabs
              << " landings of slabs, " << totals.cuts << " cuts, " << totals.waits << " waits\n";
}

} // namespace
} // namespace chainfall::test
