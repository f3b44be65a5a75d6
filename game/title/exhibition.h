#pragma once

#include "game/versus/seat.h"
#include "game/versus/well_view.h"
#include "play/duel_session.h"

namespace chainfall::game {

/// Two computer players who play round after round, in silence, as scenery.
class Exhibition {
public:
    /// Its wells become children of `screen`.
    explicit Exhibition(QWidget* screen);

    WellView& well(int side) { return *wells_.at(side); }
    void tick();

private:
    void startRound();

    DuelSession round_{Duel(DuelSetup{})};
    std::vector<Seat> seats_;
    PerPlayer<WellView*> wells_;
    int ticksSinceEnd_ = 0;
};

} // namespace chainfall::game
