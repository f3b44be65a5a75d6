#include "model/stack/incoming.h"
#include "tests/model/playing.h"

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

} // namespace
} // namespace chainfall::test
