#pragma once

#include "model/input_source.h"
#include "model/replay.h"
#include "play/aftermath.h"

namespace chainfall {

/// One play of a round of Versus: the duel, and the moves made in it. It is a value, so a copy can
/// be taken up again, and ticks replayed from there unseen.
class DuelSession {
public:
    explicit DuelSession(Duel start) : duel_(std::move(start)) { }

    const Duel& duel() const { return duel_; }
    /// A player's game or, after the end, what follows while the last blocks clear and fall.
    const Game& shown(int player) const { return aftermaths_[player].shownFor(duel_.game(player)); }
    /// It verifies if the session began with the round.
    Replay replay() const { return replayOf(duel_, moves_); }

    /// After the end the sources are not asked.
    PerPlayer<Events> tick(InputSource& first, InputSource& second);
    /// Whether a tick would change anything.
    bool isMoving() const;

private:
    Duel duel_;
    PerPlayer<Moves> moves_;
    PerPlayer<Aftermath> aftermaths_;
};

} // namespace chainfall
