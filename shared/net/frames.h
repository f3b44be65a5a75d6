#pragma once

// What a channel sends over its link (docs/architecture.md).

#include "model/rules_version.h"
#include "net/codec.h"

namespace chainfall::net {

/// Raise it with any change to frames or notes, to the checksum or to a race's puzzles.
inline constexpr int protocolVersion = 1;

/// The first frame on every connection. It keeps this form in every release.
struct Hello {
    int protocol = protocolVersion;
    int rules = rulesVersions.ofVersus();
    QString release = QStringLiteral(CHAINFALL_VERSION);

    auto fields() { return std::tie(protocol, rules, release); }
};

/// The second: who this is, and how many notes they have.
struct Resume {
    QByteArray identity;
    int received = 0;

    auto fields() { return std::tie(identity, received); }
};

struct Parcel {
    int number = 0;
    QByteArray note;

    auto fields() { return std::tie(number, note); }
};

struct Ping {
    int stamp = 0;
    int received = 0;

    auto fields() { return std::tie(stamp, received); }
};

struct Pong {
    int stamp = 0;

    auto fields() { return std::tie(stamp); }
};

struct Bye {
    bool hasFailed = false;

    auto fields() { return std::tie(hasFailed); }
};

using WireFrame = std::variant<Hello, Resume, Parcel, Ping, Pong, Bye>;

} // namespace chainfall::net
