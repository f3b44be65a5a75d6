#pragma once

#include <QUrl>

#include <optional>

namespace chainfall::net {

/// 128 random bits, as lower-case letters and digits: the name of a room, or the key to a seat.
QString freshToken();
bool isToken(const QString& text);

/// Where two players meet: a host or a relay, and a room there.
struct Invitation {
    QUrl place; ///< With the scheme ws or wss, and no slash at the end.
    QString room = {}; ///< Empty for a host that takes whoever comes, and for a bare relay.

    /// Without encryption.
    static Invitation at(const QString& host, int port, const QString& room);

    /// Such as "192.168.1.5:40123/ROOM" or "wss://example.org/chainfall/ROOM".
    QString text() const;
    /// What the holder of a seat's key connects to.
    QUrl urlFor(const QString& seat) const;

    bool operator==(const Invitation&) const = default;
};

/// Finds an invitation, or a relay's address, in pasted text. Words and quotes may stand around it.
std::optional<Invitation> invitationIn(const QString& text);

} // namespace chainfall::net
