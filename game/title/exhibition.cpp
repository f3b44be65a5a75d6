#include "game/title/exhibition.h"

namespace chainfall::game {

Exhibition::Exhibition(QWidget* screen)
    : wells_{new WellView(0, round_.shown(0), screen), new WellView(1, round_.shown(1), screen)}
{
    for (WellView* well : wells_) {
        well->setHeard(WellView::Heard::Nothing);
    }
    startRound();
}

void Exhibition::startRound()
{
    constexpr int tempo = 4;
    constexpr PerPlayer<int> strengths{4, 3}; // Equals would mirror each other.
    Duel duel({{tempo, tempo}, freshSeed()});
    duel.begin();
    round_ = DuelSession(duel);
    seats_.clear();
    ticksSinceEnd_ = 0;
    for (const int side : {0, 1}) {
        seats_.emplace_back(Side{.strength = strengths[side]}, duel.game(side).level(),
                            duel.setup().seed + side);
        wells_[side]->jumpTo(duel.game(side));
    }
}

void Exhibition::tick()
{
    if (round_.duel().isOver() && ++ticksSinceEnd_ == 2 * ticksPerSecond) {
        startRound();
    }
    const PerPlayer<Events> events = round_.tick(seats_[0], seats_[1]);
    for (const int side : {0, 1}) {
        wells_[side]->setPointing(seats_[side].pointing());
        wells_[side]->advance(round_.shown(side), events[side]);
    }
}

} // namespace chainfall::game
