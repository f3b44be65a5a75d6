#include "net/online_duel.h"

namespace chainfall::net {

OnlineDuel::OnlineDuel(const PerPlayer<int>& tempos, Seed seed, int side, Send send,
                       int ticksToHold)
    : side_(side)
    , ledger_({tempos, seed, transit}, side, std::move(send))
    , live_(ledger_.duel())
    , own_(live_.game(side))
    , watched_(live_)
    , ticksToHold_(ticksToHold)
{
}

const Game& OnlineDuel::shown(int player) const
{
    return aftermaths_[player].shownFor(player == side_ ? own_ : watched_.game(player));
}

std::span<const stack::IncomingSlab> OnlineDuel::incoming(int player) const
{
    return (player == side_ ? live_ : watched_).incoming(player);
}

void OnlineDuel::tick(DuelPlayer& player)
{
    if (hasEnded()) {
        return windDown(player);
    }
    if (!ledger_.isAgreed()) {
        playOwn(player);
    }
    playRival(player);
    if (hasEnded() && watched_.game(side_).isOver()) {
        own_ = watched_.game(side_);
    }
}

/// The rival's news changes what is on its way to one's own well, and nothing in it.
void OnlineDuel::take(const Inputs& inputs)
{
    ledger_.take(inputs);
    live_ = ledger_.duel();
    for (const Deed& deed : ledger_.ahead()) {
        live_.stepAlone(side_, deed.input);
    }
}

void OnlineDuel::playOwn(DuelPlayer& player)
{
    constexpr int longWait = 3 * ticksPerSecond;
    const auto canPlay = [this] {
        return std::ssize(ledger_.ahead()) < transit && !live_.game(side_).isOver();
    };
    if (!canPlay()) {
        ++ticksWaited_;
        return ledger_.flush();
    }
    if (std::exchange(ticksWaited_, 0) > longWait) {
        ticksToHold_ = longWait / 2;
    }
    if (ticksToHold_ > 0) {
        --ticksToHold_;
        return;
    }
    for (int due = catchUp_.ticksNow(ledger_.lead(), ledger_.rivalLead()); due > 0 && canPlay();
         --due) {
        playOwnTick(player);
    }
}

void OnlineDuel::playOwnTick(DuelPlayer& player)
{
    const Input input = player.takeInput(own_);
    const Events events = live_.stepAlone(side_, input);
    if (!live_.game(side_).isOver()) {
        own_ = live_.game(side_);
        player.observe(events, own_);
    }
    ledger_.add({{events.swapped, input.raise}, player.cursor()});
    if (ledger_.ahead().empty()) {
        live_ = ledger_.duel();
    }
}

void OnlineDuel::playRival(DuelPlayer& player)
{
    std::deque<DuelLedger::Deeds>& entered = ledger_.entered();
    const int keptBack = ledger_.duel().isOver() && !ledger_.isAgreed() ? 1 : 0;
    for (int due = playout_.ticksNow(static_cast<int>(entered.size()) - keptBack); due > 0; --due) {
        const DuelLedger::Deeds deeds = entered.front();
        entered.pop_front();
        const PerPlayer<Events> events = watched_.step(deeds[0].input, deeds[1].input);
        rivalCursor_ = deeds[1 - side_].cursor;
        player.observeRival(events[1 - side_], shown(1 - side_));
    }
}

void OnlineDuel::windDown(DuelPlayer& player)
{
    const Events own = aftermaths_[side_].tick(own_);
    const Events rival = aftermaths_[1 - side_].tick(watched_.game(1 - side_));
    player.observe(own, shown(side_));
    player.observeRival(rival, shown(1 - side_));
}

} // namespace chainfall::net
