#include "net/checksum.h"
#include "tests/net/pairing.h"
#include "tests/support/impostor.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using Cause = net::Parting::Cause;

QByteArray idleTicks(int count)
{
    return {qsizetype{2} * count, 0};
}

TEST(OnlineFaults, ALinkThatIsBackWithinThirtySecondsGoesOnFromWhereItWas)
{
    for (const bool isSilent : {false, true}) {
        Pairing pair({100, 0});
        ASSERT_TRUE(pair.start());
        pair.run(5);
        const int before = pair.peer(0).duel()->ledger().duel().tick();
        pair.wire->cut(29'500, isSilent);
        pair.run(29);
        EXPECT_EQ(pair.peer(0).duel()->ledger().duel().tick(), before);
        pair.run(10);
        EXPECT_FALSE(pair.peer(0).channel().parting()
                     || pair.peer(0).channel().ticksLeftToComeBack());
        EXPECT_GT(pair.peer(0).duel()->ledger().duel().tick(), before + 5 * ticksPerSecond);
    }
}

TEST(OnlineFaults, ARivalWhoVanishesIsNoticedInFiveSecondsAndGivenUpThirtyLater)
{
    Pairing pair;
    pair.run(1);
    const net::Channel& channel = pair.peer(0).channel();
    pair.wire->cut(100'000, true);
    ASSERT_TRUE(pair.runUntil([&] { return channel.ticksLeftToComeBack().has_value(); }, 5.1));
    EXPECT_FALSE(pair.runUntil([&] { return channel.parting().has_value(); }, 29.9));
    pair.run(0.2);
    EXPECT_EQ(channel.parting().value().cause, Cause::TimedOut);
}

TEST(OnlineFaults, ARivalWhoLeavesSaysSoAndThePingIsThereAndBack)
{
    Pairing pair({70, 0});
    pair.run(2);
    EXPECT_NEAR(pair.peer(0).channel().ping().value(), 150, 10);
    pair.peer(1).leave();
    pair.run(0.1);
    EXPECT_EQ(pair.peer(0).channel().parting().value().cause, Cause::RivalLeft);
}

TEST(OnlineFaults, AnotherVersionIsNamedBeforeAnythingElse)
{
    const std::vector<std::pair<net::Hello, const char*>> cases{
        {{net::protocolVersion + 1, 1, QStringLiteral("9.0\x1b")}, "newer Chainfall (9.0;"},
        {{net::protocolVersion, 99, QStringLiteral("2.0")}, "newer Chainfall (2.0;"},
        {{0, 1, QStringLiteral("0.0")}, "older Chainfall (0.0;"}};
    for (const auto& [hello, words] : cases) {
        Imposture test;
        test.wire->pass(1);
        QCborArray longer = QCborValue::fromCbor(net::encode(net::WireFrame(hello))).toArray();
        test.wire->forge(0, (longer << 7).toCborValue().toCbor());
        EXPECT_THAT(test.victim.channel().parting().value().text().toStdString(),
                    testing::HasSubstr(words));
    }
}

TEST(OnlineFaults, AStrangerCannotGoOnInTheRivalsPlace)
{
    Imposture test;
    test.meet();
    for (const net::WireFrame& frame : std::vector<net::WireFrame>{
             net::Hello{}, net::Resume{QByteArray(net::secretSize, 'x')}, net::Bye{}}) {
        test.wire->forge(0, net::encode(frame));
    }
    EXPECT_EQ(test.cause(), std::nullopt);
}

TEST(OnlineFouls, InTheRoomEndTheMeeting)
{
    for (const net::Note& note : std::vector<net::Note>{
             net::Wish{{}, 11}, net::Wish{{}, 3, false, -1}, net::SeedHalf{QByteArray(16, 'x')},
             net::Inputs{}, net::Check{}, net::Solved{}, net::Stopped{}, net::Offer{1, {}}}) {
        Imposture test;
        test.meet();
        test.send(note);
        EXPECT_EQ(test.cause(), Cause::Foul) << note.index();
    }
}

TEST(OnlineFouls, InADuelEndTheMeeting)
{
    const QByteArray swapInCountdown = net::bytesOf({{Swap::rightOf({0, 0})}});
    for (const net::Note& note : std::vector<net::Note>{
             net::Inputs{swapInCountdown}, net::Inputs{idleTicks(70)}, net::Inputs{"\x3f\x01"},
             net::Inputs{"\x01"}, net::Wish{}, net::Stopped{}}) {
        Imposture test;
        test.meet();
        test.start(false);
        test.send(net::Inputs{idleTicks(1)});
        ASSERT_EQ(test.cause(), std::nullopt);
        test.send(note);
        EXPECT_EQ(test.cause(), Cause::Foul) << note.index();
        test.run(1);
        EXPECT_EQ(test.channel.parting().value().cause, Cause::OutOfStep);
    }
}

void playToFirstCheck(Imposture& test)
{
    test.meet();
    test.start(false);
    for (int step = 0; step < Game::countdownTicks + ticksPerSecond; ++step) {
        test.send(net::Inputs{idleTicks(1)});
    }
}

TEST(OnlineFouls, AChecksumMustMatchAndMustCome)
{
    Imposture honest;
    playToFirstCheck(honest);
    honest.send(net::Check{net::checksumOf(honest.victim.duel()->ledger().duel())});
    EXPECT_EQ(honest.cause(), std::nullopt);
    honest.send(net::Check{});
    EXPECT_EQ(honest.cause(), Cause::OutOfStep);

    Imposture wrong;
    playToFirstCheck(wrong);
    wrong.send(net::Check{"12345678"});
    EXPECT_EQ(wrong.cause(), Cause::OutOfStep);

    Imposture mute;
    playToFirstCheck(mute);
    for (int step = 0; step < 11 * ticksPerSecond; ++step) {
        mute.send(net::Inputs{idleTicks(1)});
    }
    EXPECT_EQ(mute.cause(), Cause::Foul);
}

TEST(OnlineFouls, InARaceEndTheMeeting)
{
    const auto causeAfter = [](const auto& notesFor) {
        Imposture test;
        test.meet();
        test.start(true);
        const QByteArray win = net::bytesOfSwaps(net::racePuzzles(test.terms->seed)[1].solution);
        for (const net::Note& note : notesFor(win)) {
            test.send(note);
        }
        return test.cause();
    };
    using Notes = std::vector<net::Note>;
    using net::Solved;
    EXPECT_EQ(causeAfter([](auto win) { return Notes{Solved{1, 5, win}}; }), std::nullopt);
    EXPECT_EQ(causeAfter([](auto win) {
                  return Notes{Solved{1, 5, win.chopped(1)}};
              }),
              Cause::Foul);
    EXPECT_EQ(causeAfter([](auto win) { return Notes{Solved{8, 5, win}}; }), Cause::Foul);
    EXPECT_EQ(causeAfter([](auto win) { return Notes{Solved{1, -1, win}}; }), Cause::Foul);
    EXPECT_EQ(causeAfter([](auto win) { return Notes(2, Solved{1, 5, win}); }), Cause::Foul);
    EXPECT_EQ(causeAfter([](auto) { return Notes{net::Stopped{}}; }), Cause::Foul);
}

TEST(OnlineFouls, FramesAreBoundedInSizeAndRate)
{
    const QByteArray pong = net::encode(net::WireFrame(net::Pong{}));
    for (const QList<QByteArray>& frames :
         {QList<QByteArray>(700, pong), {pong + QByteArray(net::largestFrame, 0)}, {"noise"}}) {
        Imposture test;
        test.meet();
        for (const QByteArray& frame : frames) {
            test.wire->forge(0, frame);
        }
        EXPECT_EQ(test.cause(), Cause::Foul) << frames.size();
    }
}

} // namespace
} // namespace chainfall::test
