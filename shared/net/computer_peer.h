#pragma once

#include "net/peer.h"
#include "solver/computer_player.h"

namespace chainfall::net {

/// Plays a peer's side of whatever game the rival chooses. In a race it takes a time for each move
/// that depends on its strength.
class ComputerPeer final : private DuelPlayer {
public:
    ComputerPeer(Peer& peer, int strength) : peer_(peer), strength_(strength) { }

    /// Call it after each of the peer's ticks. It does not say "ready".
    void tick();

private:
    Input takeInput(const Game& game) override { return player_->next(game); }
    std::optional<Cell> cursor() const override { return player_->cursor(); }
    void runRace(Race& race);

    Peer& peer_;
    int strength_;
    int starts_ = 0;
    std::optional<ComputerPlayer> player_;
    int ticksThought_ = 0;
};

} // namespace chainfall::net
