#include "net/nearby.h"
#include "net/plain_name.h"
#include "tests/fuzz/targets.h"
#include "tests/support/impostor.h"

namespace chainfall::fuzz {

/// The first byte says how far the meeting has come. Each piece after it has its length in front.
/// It is sent as a note if it is one, and as a frame if not, or if its length has 128 added.
void fuzzOnline(const QByteArray& bytes)
{
    test::Imposture test;
    const int stage = bytes.isEmpty() ? 0 : static_cast<quint8>(bytes[0]) % 4;
    test.wire->pass(1);
    if (stage >= 1) {
        test.meet();
    }
    if (stage >= 2) {
        test.start(stage == 3);
    }
    for (qsizetype at = 1; at < bytes.size() && !test.cause();) {
        const int length = static_cast<quint8>(bytes[at]);
        const QByteArray piece = bytes.mid(at + 1, length % 128);
        const std::optional<net::Note> note = net::decode<net::Note>(piece);
        length < 128 && note ? test.channel.send(*note) : test.wire->forge(0, piece);
        test.run(1 + static_cast<int>(piece.size()) / 2);
        at += 1 + length % 128;
    }
    const net::Peer& peer = test.victim;
    promise(peer.nameOf(0) == net::plainName(peer.nameOf(0)), "a name is plain");
    promise(!test.cause() || !peer.channel().parting()->text().isEmpty(),
            "a parting has its cause");
    promise(peer.duel() == nullptr || verifies(peer.replay()), "whatever was played verifies");
}

void fuzzInvitation(const QByteArray& bytes)
{
    if (const auto found = net::invitationIn(QString::fromUtf8(bytes))) {
        promise(found->urlFor(net::freshToken()).isValid(), "an invitation can be called");
        promise(found->room.isEmpty() || net::isToken(found->room), "a room is a token");
    }
}

void fuzzAnnouncement(const QByteArray& bytes)
{
    net::NearbyGames games;
    games.hear(bytes, QStringLiteral("127.0.0.1"));
    for (const net::NearbyGame& game : games.list()) {
        promise(game.name == net::plainName(game.name), "a name is plain");
        promise(net::invitationIn(game.invitation.text()) == game.invitation
                    && game.invitation.place.host() == u"127.0.0.1",
                "a game is at its sender's address");
    }
}

} // namespace chainfall::fuzz
