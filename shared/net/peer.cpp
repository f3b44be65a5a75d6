#include "net/peer.h"

#include <QCoreApplication>

namespace chainfall::net {

Peer::Peer(std::unique_ptr<Link> link, const Wish& wish, const Surroundings& surroundings)
    : channel_(std::move(link), surroundings, [this](const Note& note) { take(note); })
    , agreement_(wish, sender(), surroundings.secret)
{
}

Send Peer::sender()
{
    return [this](const Note& note) { channel_.send(note); };
}

void Peer::tick()
{
    channel_.tick();
    if (race() && !channel_.parting()) {
        race()->advance();
    }
    noteProgress();
}

/// An agreed end is shown even if the rival has left since.
void Peer::play(DuelPlayer& player)
{
    auto* round = std::get_if<OnlineDuel>(&round_);
    try {
        if (round && (!channel_.parting() || round->ledger().isAgreed())) {
            round->tick(player);
        }
    } catch (const Parting& why) {
        channel_.close(why);
    }
}

QString Peer::nameOf(int player) const
{
    const QString name = player == side() ? ownWish().name : rivalWish().value_or(Wish{}).name;
    return name.isEmpty() ? QCoreApplication::translate("Online", "Player %1").arg(player + 1)
                          : name;
}

void Peer::chooseTempo(int tempo)
{
    if (!isPlaying_ && !isInMatch()) {
        agreement_.chooseTempo(tempo);
    }
}

void Peer::chooseGame(bool isRace)
{
    if (!isPlaying_ && !isInMatch()) {
        agreement_.chooseGame(isRace);
    }
}

void Peer::setReady(bool isReady)
{
    if (!isPlaying_) {
        agreement_.setReady(isReady);
    }
}

Replay Peer::replay() const
{
    Replay replay = duel()->ledger().replay();
    std::get<DuelPlay>(replay.play).names = {nameOf(0).toStdString(), nameOf(1).toStdString()};
    return replay;
}

template <typename Round>
Round& Peer::roundInPlay()
{
    insist(isPlaying_ && std::holds_alternative<Round>(round_));
    return std::get<Round>(round_);
}

void Peer::take(const Note& note)
{
    noteProgress();
    std::visit([this](const auto& one) { take(one); }, note);
    noteProgress();
}

void Peer::take(const Wish& wish)
{
    insist(!isPlaying_);
    insist(!isInMatch() || (!wish.isRace && wish.tempo == rivalWish()->tempo));
    agreement_.take(wish);
}

void Peer::take(const Offer& offer)
{
    insist(!isPlaying_);
    agreement_.take(offer);
}

/// The first player learns of the start half a ping before the second.
void Peer::take(const SeedHalf& half)
{
    const Terms terms = agreement_.take(half);
    if (!isInMatch()) {
        match_ = BestOfThree({});
    }
    if (terms.isRace) {
        round_.emplace<Race>(terms.seed, side(), sender());
    } else {
        const int lag = channel_.ping().value_or(0) * ticksPerSecond / 2000;
        round_.emplace<OnlineDuel>(terms.tempos, terms.seed, side(), sender(),
                                   side() == 0 ? std::min(lag, OnlineDuel::transit) : 0);
    }
    ++starts_;
    isPlaying_ = true;
}

void Peer::noteProgress()
{
    if (channel_.hasMet() && !std::exchange(hasMet_, true)) {
        agreement_.meet(side());
    }
    if (isPlaying_ && duel() && duel()->ledger().isAgreed()) {
        match_.record(duel()->ledger().duel().result());
        isPlaying_ = false;
    }
    if (race() && race()->result() != DuelResult::Open) {
        isPlaying_ = false;
    }
}

} // namespace chainfall::net
