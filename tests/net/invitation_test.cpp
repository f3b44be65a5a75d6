#include "model/level.h"
#include "net/nearby.h"
#include "net/plain_name.h"

#include <gmock/gmock.h>

namespace chainfall::test {
namespace {

using namespace Qt::StringLiterals;

const QString sampleRoom = u"0123456789abcdef0123456789abcdef"_s;

std::string foundIn(const QString& text)
{
    const std::optional<net::Invitation> found = net::invitationIn(text.arg(sampleRoom));
    return found ? found->text().replace(sampleRoom, u"ROOM"_s).toStdString() : "none";
}

TEST(Invitation, IsFoundAsPeopleSendIt)
{
    for (const QString& text :
         {u"10.0.0.5:7420/%1"_s, u" \"10.0.0.5:7420/%1\"\r\n"_s, u"ws://10.0.0.5:7420/%1/"_s,
          u"At 20:30? Join <http://10.0.0.5:7420/%1>. Or at 21:00."_s,
          u"\uFEFF（１０.０.０.５：７４２０/%1）"_s, u"[10.0.0.5:7420/%1]"_s,
          u"Invitation:10.0.0.5:7420/%1"_s, u"これです10.0.0.5:7420/%1よ"_s}) {
        EXPECT_EQ(foundIn(text), "10.0.0.5:7420/ROOM") << text.toStdString();
    }
    EXPECT_EQ(foundIn(u"HTTPS://Example.org/games/%1?from=chat"_s), "wss://example.org/games/ROOM");
    EXPECT_EQ(foundIn(u"[::1]:80/%1"_s), "[::1]:80/ROOM");
    EXPECT_EQ(net::invitationIn(u"HOST:1/"_s + sampleRoom.toUpper()).value().room, sampleRoom);
}

TEST(Invitation, NeedsNoRoomButAPortOrAScheme)
{
    EXPECT_EQ(net::invitationIn(u"localhost:7420"_s),
              net::Invitation::at(u"localhost"_s, 7420, {}));
    EXPECT_EQ(net::invitationIn(u"wss://example.org/"_s).value().text(), u"wss://example.org"_s);
    for (const QString& text : {u""_s, u"example.org"_s, u"a:0"_s, u"a:65536"_s, u"file:///a:1"_s,
                                u"ftp://a:1"_s, u"ws://me@a:1"_s, u"a:1 "_s.repeated(2000)}) {
        EXPECT_EQ(net::invitationIn(text), std::nullopt) << text.left(20).toStdString();
    }
}

TEST(Invitation, AFreshRoomHas128Bits)
{
    EXPECT_TRUE(net::isToken(net::freshToken()));
    EXPECT_EQ(QByteArray::fromHex(net::freshToken().toLatin1()).size(), 16);
    EXPECT_NE(net::freshToken(), net::freshToken());
}

TEST(PlainName, IsOneShortLineThatSteersNothing)
{
    EXPECT_EQ(net::plainName(u" A\r\nB\x1b[2J\u202Eu "_s), u"A B[2Ju"_s);
    EXPECT_EQ(net::plainName(u"<b>%1</b>"_s), u"<b>%1</b>"_s);
    EXPECT_EQ(net::plainName(u"😀"_s.repeated(30)), u"😀"_s.repeated(net::longestName));
}

QByteArray announcementOf(const QString& name, const QString& room = net::freshToken())
{
    return net::Announcement{.name = name, .port = 7420, .room = room}.datagram();
}

TEST(NearbyGames, AreListedAtTheirSendersAddressUntilTheyFallSilent)
{
    net::NearbyGames games;
    games.hear("noise", u"10.0.0.9"_s);
    games.hear(announcementOf(u"Eve"_s, u"../x"_s), u"10.0.0.9"_s);
    for (int tick = 0; tick < 10 * ticksPerSecond; ++tick) {
        games.hear(announcementOf(u"Ada\n"_s, sampleRoom), u"10.0.0.5"_s);
        games.hear(announcementOf(u"Eve"_s, sampleRoom), u"10.0.0.9"_s);
        games.tick();
    }
    EXPECT_THAT(games.list(), testing::ElementsAre(net::NearbyGame{
                                  u"Ada"_s, net::Invitation::at(u"10.0.0.5"_s, 7420, sampleRoom)}));
    for (int tick = 0; tick < 4 * ticksPerSecond; ++tick) {
        games.tick();
    }
    EXPECT_TRUE(games.list().empty());
}

TEST(NearbyGames, AreBoundedForEachSenderAndInAll)
{
    net::NearbyGames games;
    for (int count = 0; count < 100; ++count) {
        games.hear(announcementOf(u"Eve"_s), u"10.0.0.9"_s);
    }
    EXPECT_EQ(std::ssize(games.list()), net::NearbyGames::mostFromOneSender);
    for (int sender = 10; sender < 100; ++sender) {
        games.hear(announcementOf(u"Eve"_s), u"10.0.0.%1"_s.arg(sender));
    }
    EXPECT_EQ(std::ssize(games.list()), net::NearbyGames::most);
}

} // namespace
} // namespace chainfall::test
