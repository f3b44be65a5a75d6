#pragma once

// What two players' programs tell each other (docs/architecture.md). Each note arrives once, and in
// order.

#include "net/codec.h"

#include <functional>

namespace chainfall::net {

/// What a player has chosen for the next round.
struct Wish {
    QString name;
    int tempo = 3;
    bool isRace = false;
    int gameChanges = 0; ///< Either player may change the game, and the later change holds.
    bool isReady = false;

    auto fields() { return std::tie(name, tempo, isRace, gameChanges, isReady); }
    bool operator==(const Wish&) const = default;
};

/// The first player sees both ready, and is bound to a secret by its hash.
struct Offer {
    int wishesSeen = 0;
    QByteArray pledge;

    auto fields() { return std::tie(wishesSeen, pledge); }
};

/// One half of the seed: the second player's in answer to an offer, and then the first player's.
struct SeedHalf {
    QByteArray secret;

    auto fields() { return std::tie(secret); }
};

/// The next ticks of a well.
struct Inputs {
    QByteArray ticks;
    int lead = 0; ///< How far the sender has played beyond the inputs that they have received.

    auto fields() { return std::tie(ticks, lead); }
};

/// A duel's checksum, after each second and at its end.
struct Check {
    QByteArray checksum;

    auto fields() { return std::tie(checksum); }
};

/// A puzzle of a race, by the swaps that win it.
struct Solved {
    int puzzle = 0;
    int tick = 0;
    QByteArray swaps;

    auto fields() { return std::tie(puzzle, tick, swaps); }
};

/// The sender's race is run.
struct Stopped {
    static auto fields() { return std::tie(); }
};

using Note = std::variant<Wish, Offer, SeedHalf, Inputs, Check, Solved, Stopped>;
using Send = std::function<void(const Note&)>;

} // namespace chainfall::net
