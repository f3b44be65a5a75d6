#pragma once

// The sockets, as the programs see them. Nothing here connects or listens before it is asked to.

#include "net/link.h"
#include "net/nearby.h"
#include "net/surroundings.h"

#include <memory>

namespace chainfall::net {

/// Thrown when a port cannot be listened on.
struct NetworkFailure {
    QString cause; ///< The system's words.
};

/// Listens for the games on the local network, and sends nothing.
class Lookout {
public:
    virtual ~Lookout() = default;

    /// Call it 60 times a second.
    virtual void tick() = 0;
    virtual std::vector<NearbyGame> games() const = 0;
};

class Network {
public:
    struct Hosting {
        QString room; ///< If it is empty, whoever comes first may play.
        int port = 0; ///< 0: any that is free.
        /// Announces the game under this name, until a rival has come.
        std::optional<QString> visibleAs = {};
    };
    struct Hosted {
        std::unique_ptr<Link> link;
        Invitation invitation;
    };

    virtual ~Network() = default;

    virtual Hosted host(const Hosting& hosting) = 0;
    /// A host, or a room on a relay, which the first to come opens.
    virtual std::unique_ptr<Link> join(const Invitation& invitation) = 0;
    virtual std::unique_ptr<Lookout> lookNearby() = 0;
    /// For a peer on the link that it last gave.
    virtual Surroundings surroundings() { return {}; }
};

/// Where a network listens and announces.
struct Reach {
    QString address = {}; ///< Empty for all of this machine's, with announcements by broadcast.
    int announcementPort = 47420;
};

/// Null in a build without Qt WebSockets.
std::unique_ptr<Network> systemNetwork(const Reach& reach = {});

/// What one client may cost a relay or a host. Whoever goes beyond it is cut off.
struct Limits {
    int rooms = 400;
    int connections = 900; ///< Below the 1,024 files that a process may usually have open.
    int connectionsFromOneAddress = 16; ///< Not for loopback, where a proxy stands for many.
    int bytesEachSecond = 4 * 1024;
    int bytesAtOnce = 32 * 1024;
    int bytesUnread = 64 * 1024; ///< Waiting here, for a client that does not read.
    int silentSeconds = 20;
    int secondsAlone = 15 * 60;
    int secondsInRoom = 12 * 60 * 60;
};

/// Passes frames between the two players of each room. It stores nothing, and knows no rule.
class Relay {
public:
    virtual ~Relay() = default;

    virtual int port() const = 0;
    virtual int rooms() const = 0;
    /// Call it once a second.
    virtual void sweep() = 0;
};

/// Null in a build without Qt WebSockets. An empty address stands for all.
std::unique_ptr<Relay> startRelay(const QString& address, int port, const Limits& limits = {});

} // namespace chainfall::net
