#include "model/stack/modes.h"
#include "model/validate.h"
#include "model/versus.h"
#include "tests/model/allocations.h"
#include "tests/model/playing.h"
#include "tests/support/random_levels.h"

namespace chainfall::test {
namespace {

using stack::Incoming;
using stack::IncomingSlab;

/// Such as "6x2", or "metal 6x1 queued".
Lines slabsOf(const Incoming& incoming)
{
    Lines lines;
    for (const IncomingSlab& slab : incoming.slabs()) {
        constexpr std::array stages{" queued", "", " growing"};
        lines.push_back((slab.kind == SlabKind::Metal ? "metal " : "") + std::to_string(slab.width)
                        + 'x' + std::to_string(slab.height)
                        + stages.at(static_cast<std::size_t>(slab.stage)));
    }
    return lines;
}

Match matchOf(int size, int chain = 1)
{
    return {.cells = {}, .size = size, .chain = chain};
}

Lines sentBy(int size, int shockBlocks = 0)
{
    Incoming incoming;
    incoming.earn(matchOf(size), shockBlocks, 1);
    return slabsOf(incoming);
}

TEST(Attacks, ComboSendsRowsBySize)
{
    const std::vector<Lines> fromThree{
        {},
        {"3x1"},
        {"4x1"},
        {"5x1"},
        {"6x1"},
        {"3x1", "4x1"},
        {"4x1", "4x1"},
        {"5x1", "5x1"},
        {"5x1", "6x1"},
        {"6x1", "6x1"},
    };
    for (int size = 3; size <= 12; ++size) {
        EXPECT_EQ(sentBy(size), fromThree[size - 3]) << size;
    }
    for (const auto& [size, rows] :
         {std::pair{13, 3}, {14, 4}, {19, 4}, {20, 6}, {26, 6}, {27, 8}, {72, 8}}) {
        EXPECT_EQ(sentBy(size), Lines(rows, "6x1")) << size;
    }
}

TEST(Attacks, ShockBlocksPastTwoSendMetal)
{
    EXPECT_THAT(sentBy(3, 3), ElementsAre("metal 6x1"));
    EXPECT_THAT(sentBy(4, 4), ElementsAre("3x1", "metal 6x1", "metal 6x1"));
    EXPECT_THAT(sentBy(6, 3), ElementsAre("5x1", "metal 6x1"));
}

TEST(Attacks, JoinTheQueue150TicksAfterTheyWereEarned)
{
    Incoming incoming;
    incoming.earn(matchOf(4), 0, 10);
    incoming.queueDue(159);
    EXPECT_EQ(incoming.nextToDrop(), nullptr);
    incoming.queueDue(160);
    EXPECT_THAT(slabsOf(incoming), ElementsAre("3x1 queued"));
    incoming.removeDropped();
    EXPECT_EQ(incoming, Incoming());
}

TEST(Attacks, ChainGrowsOneSlabUpToTwelveRows)
{
    Incoming incoming;
    for (int chain = 2; chain <= 15; ++chain) {
        incoming.earn(matchOf(3, chain), 0, chain);
        EXPECT_THAT(slabsOf(incoming),
                    ElementsAre("6x" + std::to_string(std::min(chain - 1, 12)) + " growing"));
    }
}

TEST(Attacks, ChainCountsFromItsLastLink)
{
    Incoming incoming;
    incoming.earn(matchOf(3, 2), 0, 10);
    incoming.earn(matchOf(3, 3), 0, 100);
    incoming.endChain();
    incoming.queueDue(249);
    EXPECT_THAT(slabsOf(incoming), ElementsAre("6x2"));
    incoming.queueDue(250);
    EXPECT_THAT(slabsOf(incoming), ElementsAre("6x2 queued"));
}

TEST(Attacks, ChainWaitsForItsEndWhileCombosGoAhead)
{
    Incoming incoming;
    incoming.earn(matchOf(5, 2), 0, 10);
    incoming.queueDue(500);
    EXPECT_THAT(slabsOf(incoming), ElementsAre("4x1 queued", "6x1 growing"));
    incoming.endChain();
    incoming.queueDue(501);
    EXPECT_THAT(slabsOf(incoming), ElementsAre("4x1 queued", "6x1 queued"));
}

TEST(Attacks, OfThoseDueTogetherChainsGoFirst)
{
    Incoming incoming;
    incoming.earn(matchOf(4), 0, 10);
    incoming.earn(matchOf(5, 2), 0, 10);
    incoming.endChain();
    incoming.queueDue(160);
    EXPECT_THAT(slabsOf(incoming), ElementsAre("6x1 queued", "3x1 queued", "4x1 queued"));
}

TEST(Attacks, FullQueueStillTakesAChain)
{
    Incoming incoming;
    for (int combo = 0; combo < 2 * Incoming::capacity; ++combo) {
        incoming.earn(matchOf(4), 0, 1);
    }
    incoming.earn(matchOf(3, 2), 0, 2);
    EXPECT_EQ(incoming.slabs().size(), Incoming::capacity + 1);
    EXPECT_TRUE(incoming.slabs().back().isFromChain);
}

TEST(Attacks, OfferedSlabDropsAsAnAuthoredOneDoes)
{
    Game authored = gameFrom(R"({"board": ["RGB..."], "attacks": [{"tick": 1, "width": 4}]})");
    Game offered = gameFrom(R"({"board": ["RGB..."]})");
    offered.offerSlab({.width = 4});
    while (authored.tick() < 30) {
        authored.step();
        offered.step();
        ASSERT_EQ(offered.stack().well(), authored.stack().well());
    }
    EXPECT_THAT(offered.picture(), ElementsAre("####..", "RGB..."));
}

TEST(ShockBlocks, ReplaceBlocksOfTheSameRowsAndNeverEnterInALine)
{
    const Level level = stack::versusLevel(5, 5);
    stack::RowSupply plain = Game(level, 7).stack().supply();
    stack::RowSupply mixed = plain;
    for (int block = 0; block < 41; ++block) {
        mixed.addShockBlock();
    }
    EXPECT_EQ(mixed.waitingRow(), plain.waitingRow());
    int shockBlocks = 0;
    for (int row = 0; row < 30; ++row) {
        const stack::Row before = mixed.waitingRow();
        plain.advanceWaitingRow(level);
        mixed.advanceWaitingRow(level);
        EXPECT_LE(std::ranges::count(mixed.waitingRow(), Color::Shock), 2);
        for (int column = 0; column < stack::columns; ++column) {
            const Color color = mixed.waitingRow()[column];
            EXPECT_NE(color, before[column]);
            EXPECT_TRUE(color == Color::Shock || color == plain.waitingRow()[column]);
            shockBlocks += color == Color::Shock ? 1 : 0;
        }
    }
    EXPECT_EQ(shockBlocks, 41);
}

TEST(StackModes, AreValidRisingLevelsWithACountdown)
{
    for (int tempo = ranges::tempo.low; tempo <= ranges::tempo.high; ++tempo) {
        for (const Level& level : {stack::endlessLevel(tempo), stack::timeAttackLevel(tempo),
                                   stack::versusLevel(tempo, 5)}) {
            EXPECT_THAT(validate(level), IsEmpty());
            EXPECT_EQ(level.tempo, tempo);
            EXPECT_TRUE(level.rise);
            EXPECT_EQ(Game(level, 1).countdown(), Game::countdownTicks);
        }
    }
    EXPECT_EQ(Game(stack::timeAttackLevel(5), 1).ticksLeft(), 120 * ticksPerSecond);
    EXPECT_EQ(stack::versusLevel(5, 5).garbageBreak, GarbageBreak::Row);
}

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

TEST(GameAsSeen, KnowsTheWaitingRowButNoneAfterIt)
{
    const Game game(stack::endlessLevel(5), 1);
    Game seen = game.asSeen();
    EXPECT_EQ(seen.picture(), game.picture());
    EXPECT_EQ(seen.stack().supply().waitingRow(), game.stack().supply().waitingRow());
    while (seen.tally().rows < 2) {
        seen.step({.raise = true});
    }
    EXPECT_EQ(seen.picture().back(), "XXXXXX");
}

TEST(GameAsSeen, IsTheSameWhateverSlabsHideUntilTheyShowIt)
{
    const SharedLevel level(levelFrom(R"({"board": ["######", "RR.RGB"],
                                          "garbage": [{"at": "a2", "width": 6, "height": 1}]})"));
    PerPlayer<Game> games{Game(level, 1), Game(level, 2)};
    int firstDifference = 0;
    for (int tick = 1; tick < 200 && firstDifference == 0; ++tick) {
        for (Game& game : games) {
            game.step({.swap = tick == 1 ? std::optional(swapFrom("c1-d1")) : std::nullopt});
        }
        firstDifference = games[0].asSeen() == games[1].asSeen() ? 0 : tick;
    }
    // The match is at tick 5, and the slab's cells follow its three blocks.
    EXPECT_GE(firstDifference, 5 + stack::tempoOf(*level).clearTicks(3));
}

TEST(GameAsSeen, KnowsOfNoAttackToCome)
{
    Game seen = gameFrom(R"({"board": ["RGB..."], "attacks": [{"tick": 5, "width": 6}]})").asSeen();
    stepTo(seen, 100);
    EXPECT_THAT(seen.picture(), ElementsAre("RGB..."));
}

} // namespace
} // namespace chainfall::test
