#pragma once

#include "model/versus.h"
#include "net/notes.h"
#include "net/surroundings.h"

namespace chainfall::net {

/// What a round is played by.
struct Terms {
    bool isRace = false;
    PerPlayer<int> tempos = {};
    Seed seed = 0;
};

/// How two players come to start a round. The seed is a hash of one secret from each. The first
/// player is bound to theirs before they learn the second's, so neither can choose it.
/// Whatever takes a note throws a `Parting` at a foul.
class Agreement {
public:
    Agreement(Wish own, Send send, std::function<QByteArray()> secret);

    /// The rival has come.
    void meet(int side);

    const Wish& own() const { return own_; }
    /// Nothing before the rival has said who they are.
    const std::optional<Wish>& rival() const { return rival_; }

    /// These do nothing once a start is under way. The first two take back "ready".
    void chooseTempo(int tempo);
    void chooseGame(bool isRace);
    void setReady(bool isReady);

    void take(const Wish& wish);
    void take(const Offer& offer);
    /// With this the round starts, and neither is ready any more.
    Terms take(const SeedHalf& half);

private:
    bool isBound() const { return !secret_.isEmpty(); }
    bool areBothReady() const;
    void change(const Wish& wish);
    void offerIfReady();

    Send send_;
    std::function<QByteArray()> makeSecret_;
    std::optional<int> side_;
    Wish own_;
    std::optional<Wish> rival_;
    int wishesSent_ = 0;
    int wishesSeen_ = 0;
    QByteArray secret_;
    QByteArray pledge_; ///< The first player's, as the second holds it.
};

} // namespace chainfall::net
