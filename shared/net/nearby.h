#pragma once

// Games on the local network. A visible host announces itself; whoever looks only listens.

#include "net/codec.h"
#include "net/invitation.h"

#include <vector>

namespace chainfall::net {

struct Announcement {
    QString program = QStringLiteral("chainfall");
    QString name = {};
    int port = 0;
    QString room = {};

    auto fields() { return std::tie(program, name, port, room); }
    QByteArray datagram() const { return encode(std::variant<Announcement>(*this)); }
};

struct NearbyGame {
    QString name; ///< Plain text, and perhaps empty.
    Invitation invitation;

    bool operator==(const NearbyGame&) const = default;
};

/// The games that have lately been announced, in the order of their coming.
class NearbyGames {
public:
    static constexpr int most = 16;
    static constexpr int mostFromOneSender = 4;

    /// The game is at the sender's address, whatever the datagram says. Anything else is ignored.
    void hear(const QByteArray& datagram, const QString& sender);
    /// A game is forgotten after four silent seconds.
    void tick();
    std::vector<NearbyGame> list() const;

private:
    struct Heard {
        NearbyGame game;
        int ticksAgo = 0;
    };

    std::vector<Heard> heard_;
};

} // namespace chainfall::net
