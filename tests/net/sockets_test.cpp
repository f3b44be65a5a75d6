// Real sockets, on loopback. The tests give a relay its seconds.

#include "net/network.h"
#include "net/peer.h"

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QTcpSocket>
#include <QTimer>
#include <QUdpSocket>
#include <QWebSocket>
#include <QWebSocketServer>

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using namespace Qt::StringLiterals;
using Refusal = net::Parting::Cause;

const QString loopback = u"127.0.0.1"_s;

QByteArray handshakeFor(const net::Invitation& room)
{
    return "GET /" + room.room.toLatin1() + "?seat=" + net::freshToken().toLatin1()
           + " HTTP/1.1\r\nHost: relay\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
             "Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n";
}

class Sockets : public testing::Test {
protected:
    /// Handles events until the condition is true. The peers tick meanwhile, so as to call and
    /// ping.
    bool until(const std::function<bool()>& condition)
    {
        const QDeadlineTimer deadline(std::chrono::seconds(30));
        QTimer wakeUp;
        wakeUp.start(std::chrono::milliseconds(10));
        wakeUp.callOnTimeout([this] { tick(); });
        while (!condition() && !deadline.hasExpired()) {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
        return condition();
    }

    void tick()
    {
        for (const auto& peer : peers) {
            peer->tick();
        }
    }

    net::Peer& add(std::unique_ptr<net::Link> link)
    {
        return *peers.emplace_back(std::make_unique<net::Peer>(std::move(link), net::Wish{}));
    }
    net::Peer& join(const net::Invitation& invitation) { return add(network->join(invitation)); }

    std::optional<Refusal> refusalAt(const net::Invitation& invitation)
    {
        const net::Channel& channel = join(invitation).channel();
        return until([&] { return channel.parting().has_value(); })
                   ? std::optional(channel.parting()->cause)
                   : std::nullopt;
    }

    /// Whether a note gets from one to the other.
    bool talk(net::Peer& from, const net::Peer& to)
    {
        const int tempo = from.ownWish().tempo % 10 + 1;
        from.chooseTempo(tempo);
        return until([&] { return to.rivalWish() && to.rivalWish()->tempo == tempo; });
    }

    net::Invitation openRelay(const net::Limits& limits = {})
    {
        relay = net::startRelay(loopback, 0, limits);
        return newRoom();
    }
    net::Invitation newRoom() const
    {
        return net::Invitation::at(loopback, relay->port(), net::freshToken());
    }

    /// A client that keeps no protocol.
    std::unique_ptr<QWebSocket> bareClient(const net::Invitation& room,
                                           const QString& seat = net::freshToken())
    {
        auto socket = std::make_unique<QWebSocket>();
        bool isAnswered = false;
        const QObject context;
        QObject::connect(socket.get(), &QWebSocket::textMessageReceived, &context,
                         [&] { isAnswered = true; });
        socket->open(room.urlFor(seat));
        EXPECT_TRUE(until([&] { return isAnswered; }));
        return socket;
    }

    template <typename Socket>
    bool isCutOff(const Socket& socket)
    {
        return until([&] { return socket.state() == QAbstractSocket::UnconnectedState; });
    }

    int argc = 1;
    std::string program = "net_tests";
    char* argv = program.data();
    QCoreApplication application{argc, &argv};
    std::unique_ptr<net::Network> network = net::systemNetwork({loopback});
    std::unique_ptr<net::Relay> relay;
    std::vector<std::unique_ptr<net::Peer>> peers;
};

TEST_F(Sockets, AHostTakesOneGuestWithItsInvitationAndHearsThemLeave)
{
    net::Network::Hosted hosted = network->host({net::freshToken()});
    net::Peer& host = add(std::move(hosted.link));
    EXPECT_EQ(refusalAt({hosted.invitation.place}), Refusal::NoSuchRoom);
    net::Peer& guest = join(net::invitationIn(hosted.invitation.text()).value());
    ASSERT_TRUE(talk(guest, host));
    EXPECT_EQ(refusalAt(hosted.invitation), Refusal::RoomTaken);
    ASSERT_TRUE(talk(host, guest));
    guest.leave();
    ASSERT_TRUE(until([&] { return host.channel().parting().has_value(); }));
    EXPECT_EQ(host.channel().parting()->cause, Refusal::RivalLeft);
}

TEST_F(Sockets, AGuestWhomTheHostHasGivenUpOnCallsAgain)
{
    net::Network::Hosted hosted = network->host({});
    net::Link& link = *hosted.link;
    net::Peer& host = add(std::move(hosted.link));
    net::Peer& guest = join(hosted.invitation);
    ASSERT_TRUE(talk(guest, host));
    link.redial();
    EXPECT_TRUE(talk(host, guest));
}

TEST_F(Sockets, APortThatIsTakenOrDeadIsReportedWithItsCause)
{
    const net::Invitation room = openRelay();
    EXPECT_THROW(network->host({.room = {}, .port = relay->port()}), net::NetworkFailure);
    EXPECT_THROW(net::startRelay(u"no address"_s, 0), net::NetworkFailure);
    relay.reset();
    EXPECT_EQ(refusalAt(room), Refusal::Unreachable);
    EXPECT_THAT(peers.back()->channel().parting()->text().toStdString(),
                testing::HasSubstr("refused"));
}

TEST_F(Sockets, OnlyAVisibleHostIsAnnouncedAndOnlyUntilItHasAGuest)
{
    QUdpSocket probe;
    ASSERT_TRUE(probe.bind(QHostAddress::LocalHost));
    network = net::systemNetwork({loopback, probe.localPort()});
    probe.close();
    const std::unique_ptr<net::Lookout> lookout = network->lookNearby();
    add(network->host({net::freshToken()}).link);
    net::Peer& host = add(network->host({net::freshToken(), 0, u"Ada"_s}).link);
    const auto lists = [&](std::size_t count) {
        return until([&] {
            lookout->tick();
            return lookout->games().size() == count;
        });
    };
    ASSERT_TRUE(lists(1));
    EXPECT_EQ(lookout->games()[0].name, u"Ada"_s);
    ASSERT_TRUE(talk(join(lookout->games()[0].invitation), host));
    EXPECT_TRUE(lists(0));
}

TEST_F(Sockets, ARelayPairsTwoInARoomAndForgetsItWhenTheyHaveGone)
{
    const net::Invitation room = openRelay({.rooms = 1});
    net::Peer& first = join(room);
    ASSERT_TRUE(talk(join(room), first));
    EXPECT_EQ(refusalAt(room), Refusal::RoomTaken);
    EXPECT_EQ(refusalAt(newRoom()), Refusal::RelayFull);
    EXPECT_EQ(refusalAt({room.place}), Refusal::NoSuchRoom);
    first.leave();
    EXPECT_TRUE(until([&] { return relay->rooms() == 0; }));
}

TEST_F(Sockets, AMeetingOutlivesARestartOfItsRelay)
{
    const net::Invitation room = openRelay();
    net::Peer& first = join(room);
    net::Peer& second = join(room);
    ASSERT_TRUE(talk(first, second));
    relay.reset();
    ASSERT_TRUE(until([&] { return first.channel().ticksLeftToComeBack().has_value(); }));
    relay = net::startRelay(loopback, room.place.port());
    EXPECT_TRUE(talk(first, second));
}

TEST_F(Sockets, ARelayClosesARoomToWhichNobodyComes)
{
    const net::Channel& channel = join(openRelay({.secondsAlone = 3})).channel();
    ASSERT_TRUE(until([&] { return relay->rooms() == 1; }));
    for (int second = 0; second < 4; ++second) {
        EXPECT_EQ(relay->rooms(), 1);
        relay->sweep();
    }
    ASSERT_TRUE(until([&] { return channel.parting().has_value(); }));
    EXPECT_EQ(channel.parting()->cause, Refusal::RoomExpired);
}

TEST_F(Sockets, ARelayLimitsConnectionsAndDropsSilentOnes)
{
    openRelay({.connections = 1, .silentSeconds = 2});
    const std::unique_ptr<QWebSocket> silent = bareClient(newRoom());
    QTcpSocket oneTooMany;
    oneTooMany.connectToHost(loopback, static_cast<quint16>(relay->port()));
    EXPECT_TRUE(isCutOff(oneTooMany));
    for (int second = 0; second < 3; ++second) {
        EXPECT_EQ(relay->rooms(), 1);
        relay->sweep();
    }
    EXPECT_TRUE(isCutOff(*silent));
    EXPECT_TRUE(bareClient(newRoom())->isValid());
}

TEST_F(Sockets, AClientThatClosesWithItsFirstWordsHoldsNoRoom)
{
    const net::Invitation room = openRelay();
    QTcpSocket brief;
    brief.connectToHost(loopback, static_cast<quint16>(relay->port()));
    brief.write(handshakeFor(room) + QByteArray::fromHex("888000000000"));
    ASSERT_TRUE(isCutOff(brief));
    EXPECT_TRUE(until([&] { return relay->rooms() == 0; }));
}

TEST_F(Sockets, AHandshakeHasFiveSecondsAndAGreetedClientLonger)
{
    QTcpSocket slow;
    const net::Invitation room = openRelay();
    slow.connectToHost(loopback, static_cast<quint16>(relay->port()));
    slow.write("GET");
    const std::unique_ptr<QWebSocket> greeted = bareClient(room);
    for (int second = 0; second < 6; ++second) {
        relay->sweep();
    }
    EXPECT_TRUE(isCutOff(slow));
    EXPECT_EQ(relay->rooms(), 1);
}

TEST_F(Sockets, ACallThatEndsBeforeAWordLeavesTheSeatFree)
{
    const net::Invitation room = openRelay();
    const std::unique_ptr<QWebSocket> waiting = bareClient(room);
    QStringList news;
    QObject::connect(waiting.get(), &QWebSocket::textMessageReceived,
                     [&](const QString& word) { news << word; });
    bareClient(room)->abort();
    ASSERT_TRUE(until([&] { return news.contains(u"alone"); }));
    const std::unique_ptr<QWebSocket> again = bareClient(room);
    EXPECT_TRUE(until([&] { return news.count(u"paired"_s) == 2; }));
}

TEST_F(Sockets, AGuestHangsUpOnAHostThatFloodsIt)
{
    for (const bool usesPings : {false, true}) {
        QWebSocketServer host({}, QWebSocketServer::NonSecureMode);
        ASSERT_TRUE(host.listen(QHostAddress::LocalHost));
        QObject::connect(&host, &QWebSocketServer::newConnection, [&] {
            QWebSocket* guest = host.nextPendingConnection();
            guest->setParent(&host);
            for (int time = 0; time < 10'000; ++time) {
                usesPings ? guest->ping("ping") : void(guest->sendTextMessage(u"alone"_s));
            }
        });
        EXPECT_EQ(refusalAt(net::Invitation::at(loopback, host.serverPort(), {})), Refusal::Foul);
    }
}

TEST_F(Sockets, WhoeverSendsTooMuchIsCutOffAndOthersPlayOn)
{
    const net::Invitation room = openRelay();
    net::Peer& first = join(room);
    net::Peer& second = join(room);
    ASSERT_TRUE(talk(first, second));
    const std::vector<std::pair<int, std::function<void(QWebSocket&)>>> abuses{
        {1, [](QWebSocket& socket) { socket.sendBinaryMessage(QByteArray(2000, 'x')); }},
        {5000, [](QWebSocket& socket) { socket.sendBinaryMessage("frame"); }},
        {5000, [](QWebSocket& socket) { socket.ping("ping"); }}};
    for (const auto& [times, abuse] : abuses) {
        const std::unique_ptr<QWebSocket> client = bareClient(newRoom());
        for (int time = 0; time < times; ++time) {
            abuse(*client);
        }
        EXPECT_TRUE(isCutOff(*client)) << times;
        EXPECT_FALSE(first.channel().ticksLeftToComeBack());
        EXPECT_TRUE(talk(first, second));
    }
}

TEST_F(Sockets, WhoeverDoesNotReadIsCutOffAndNotTheOneWhoWritesToThem)
{
    const net::Invitation room = openRelay({.bytesEachSecond = 1 << 20,
                                            .bytesAtOnce = 1 << 20,
                                            .bytesUnread = 4096,
                                            .silentSeconds = 100'000});
    QTcpSocket deaf;
    deaf.setReadBufferSize(1);
    deaf.connectToHost(loopback, static_cast<quint16>(relay->port()));
    deaf.write(handshakeFor(room));
    ASSERT_TRUE(until([&] { return relay->rooms() == 1; }));
    const std::unique_ptr<QWebSocket> writer = bareClient(room);
    QString news;
    QObject::connect(writer.get(), &QWebSocket::textMessageReceived,
                     [&](const QString& word) { news = word; });
    EXPECT_TRUE(until([&] {
        for (int frame = 0; frame < 20 && writer->bytesToWrite() < 20'000; ++frame) {
            writer->sendBinaryMessage(QByteArray(1000, 'x'));
        }
        relay->sweep();
        return news == u"alone";
    }));
    EXPECT_TRUE(writer->isValid());
}

} // namespace
} // namespace chainfall::test
