#pragma once

#include "net/agreement.h"
#include "net/channel.h"
#include "net/online_duel.h"
#include "net/race.h"

namespace chainfall::net {

/// One player's side of a meeting, from the invitation to the parting: round after round of Versus
/// or of the race. It knows no socket, window or clock.
class Peer {
public:
    Peer(std::unique_ptr<Link> link, const Wish& wish, const Surroundings& surroundings = {});

    /// Call it 60 times a second.
    void tick();
    /// And this as well, while there is a duel to play or to show.
    void play(DuelPlayer& player);
    void leave() { channel_.close({}); }

    const Channel& channel() const { return channel_; }
    const Wish& ownWish() const { return agreement_.own(); }
    const std::optional<Wish>& rivalWish() const { return agreement_.rival(); }
    int side() const { return channel_.side(); }
    QString nameOf(int player) const;

    /// None of these changes a round in play, nor the game or the tempo of a match.
    void chooseTempo(int tempo);
    void chooseGame(bool isRace);
    void setReady(bool isReady);

    /// It goes up with each round and each race.
    int starts() const { return starts_; }
    /// Whether one has started, and its end is not yet agreed.
    bool isPlaying() const { return isPlaying_; }
    /// The latest, which stays until the next starts. Null if that is of the other game.
    const OnlineDuel* duel() const { return std::get_if<OnlineDuel>(&round_); }
    const Race* race() const { return std::get_if<Race>(&round_); }
    Race* race() { return std::get_if<Race>(&round_); }

    const BestOfThree& match() const { return match_; }
    /// Of the latest duel in its match, from 1.
    int roundNumber() const { return match_.roundsPlayed() + (isPlaying_ ? 1 : 0); }
    bool isInMatch() const { return duel() != nullptr && !match_.isOver(); }
    /// Of the latest duel, as far as it is known to both. It has the names, and no title.
    Replay replay() const;

private:
    template <typename Round>
    Round& roundInPlay();
    Send sender();
    void take(const Note& note);
    void take(const Wish& wish);
    void take(const Offer& offer);
    void take(const SeedHalf& half);
    void take(const Inputs& inputs) { roundInPlay<OnlineDuel>().take(inputs); }
    void take(const Check& check) { roundInPlay<OnlineDuel>().take(check); }
    void take(const Solved& solved) { roundInPlay<Race>().take(solved); }
    void take(const Stopped& stopped) { roundInPlay<Race>().take(stopped); }
    void noteProgress();

    Channel channel_;
    Agreement agreement_;
    std::variant<std::monostate, OnlineDuel, Race> round_;
    BestOfThree match_{DuelSetup{}};
    int starts_ = 0;
    bool isPlaying_ = false;
    bool hasMet_ = false;
};

} // namespace chainfall::net
