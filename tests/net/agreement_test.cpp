#include "net/checksum.h"
#include "tests/net/pairing.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

/// Two agreements, whose notes the test carries.
struct Table {
    Table(char firstSecret, char secondSecret)
        : sides{net::Agreement({}, senderTo(1), secretOf(firstSecret)),
                net::Agreement({}, senderTo(0), secretOf(secondSecret))}
    {
        for (const int side : {0, 1}) {
            sides[side].meet(side);
            sides[side].setReady(true);
        }
    }

    net::Send senderTo(int side)
    {
        return [this, side](const net::Note& note) { inboxes[side].push_back(note); };
    }
    static std::function<QByteArray()> secretOf(char letter)
    {
        return [letter] { return QByteArray(net::secretSize, letter); };
    }

    void deliver(int side)
    {
        for (const net::Note& note : std::exchange(inboxes[side], {})) {
            if (const auto* wish = std::get_if<net::Wish>(&note)) {
                sides[side].take(*wish);
            } else if (const auto* offer = std::get_if<net::Offer>(&note)) {
                sides[side].take(*offer);
            } else {
                seeds[side] = sides[side].take(std::get<net::SeedHalf>(note)).seed;
            }
        }
    }
    std::optional<Seed> settle()
    {
        for (const int side : {0, 1, 0, 1, 0, 1}) {
            deliver(side);
        }
        EXPECT_EQ(seeds[0], seeds[1]);
        return seeds[0];
    }

    PerPlayer<std::vector<net::Note>> inboxes;
    PerPlayer<std::optional<Seed>> seeds;
    PerPlayer<net::Agreement> sides;
};

TEST(Agreement, TheSeedDependsOnBothSecrets)
{
    const Seed seed = Table('a', 'b').settle().value();
    EXPECT_NE(Table('x', 'b').settle().value(), seed);
    EXPECT_NE(Table('a', 'x').settle().value(), seed);
}

TEST(Agreement, TheFirstPlayerCannotChangeTheirSecretOnSeeingTheSeconds)
{
    Table table('a', 'b');
    table.deliver(0);
    table.deliver(1);
    EXPECT_THROW(table.sides[1].take(net::SeedHalf{QByteArray(net::secretSize, 'x')}),
                 net::Parting);
}

TEST(Agreement, AnOfferThatCrossesANotYetStartsNothing)
{
    Table table('a', 'b');
    table.deliver(0);
    table.sides[1].setReady(false);
    EXPECT_EQ(table.settle(), std::nullopt);
    table.sides[1].setReady(true);
    EXPECT_NE(table.settle(), std::nullopt);
}

void fiddle(net::Peer& peer, Random& random)
{
    const int kind = random.below(4);
    if (kind == 0) {
        peer.chooseGame(!peer.ownWish().isRace);
    } else if (kind == 1) {
        peer.chooseTempo(random.between(1, 10));
    } else {
        peer.setReady(!peer.ownWish().isReady);
    }
}

TEST(Agreement, HoweverTwoPlayersFiddleTheyComeToTheSameGame)
{
    for (Seed seed = 1; seed <= 200; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        Pairing pair({random.below(300), random.below(100)}, seed);
        for (int change = 0; change < 12; ++change) {
            fiddle(pair.peer(random.below(2)), random);
            pair.run(random.below(300) / 1000.0);
        }
        pair.run(2);
        ASSERT_TRUE(pair.peer(0).isPlaying() || pair.start());
        ASSERT_FALSE(pair.peer(0).channel().parting() || pair.peer(1).channel().parting());
        ASSERT_EQ(pair.peer(0).ownWish().isRace, pair.peer(1).ownWish().isRace);
        if (pair.peer(0).race()) {
            ASSERT_EQ(pair.peer(0).race()->puzzle(), pair.peer(1).race()->puzzle());
        } else {
            const DuelSetup setup = pair.peer(0).duel()->ledger().duel().setup();
            ASSERT_EQ(setup, pair.peer(1).duel()->ledger().duel().setup());
            ASSERT_EQ(setup.tempos[pair.peer(0).side()], pair.peer(0).ownWish().tempo);
        }
    }
}

TEST(Agreement, AMatchKeepsItsTemposAndARematchStartsFromNothing)
{
    Pairing pair({}, 1, {10, 9});
    pair.players[0].strength = 1;
    do {
        ASSERT_TRUE(pair.start());
        ASSERT_TRUE(pair.runUntil([&] { return pair.haveBothEnded(); }));
        pair.peer(0).chooseTempo(2);
        EXPECT_EQ(pair.peer(0).ownWish().tempo, pair.peer(0).match().isOver() ? 2 : 10);
    } while (pair.peer(0).isInMatch());
    ASSERT_TRUE(pair.start());
    EXPECT_EQ(pair.peer(1).roundNumber(), 1);
    EXPECT_EQ(pair.peer(1).nameOf(pair.peer(0).side()), QStringLiteral("Ada"));
}

/// Two releases with one protocol number must get the same from these.
TEST(Protocol, VersionOneHasThisChecksumAndThesePuzzles)
{
    ASSERT_EQ(net::protocolVersion, 1);
    Duel duel({{5, 7}, 3, net::OnlineDuel::transit});
    for (int step = 0; step < 500; ++step) {
        duel.step({Swap::rightOf({step % 5, step % 3})}, {.raise = step == 200});
    }
    EXPECT_EQ(net::checksumOf(duel).toHex().toStdString(), "cb9a94429b6f18b0");
    std::string solutions;
    for (const Level& puzzle : net::racePuzzles(1)) {
        solutions += textOf(puzzle.solution.front()) + ' ';
    }
    EXPECT_EQ(solutions, "b1-c1 c1-d1 e1-f1 b1-c1 a1-b1 a1-b1 d1-e1 b2-c2 ");
    EXPECT_EQ(net::encode(net::WireFrame(net::Hello{1, 1, QStringLiteral("0.1")})).toHex(),
              "8400010163302e31");
}

} // namespace
} // namespace chainfall::test
