#include "game/title/exhibition.h"

namespace chainfall::game {

Exhibition::Exhibition(QWidget* screen)
    : wells_{new WellView(0, duel_.game(0), screen), new WellView(1, duel_.game(1), screen)}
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
    duel_ = Duel({{tempo, tempo}, freshSeed()});
    duel_.begin();
    players_.clear();
    ticksSinceEnd_ = 0;
    for (const int side : {0, 1}) {
        players_.emplace_back(strengths[side], duel_.setup().seed + side);
        wells_[side]->jumpTo(duel_.game(side));
    }
}

void Exhibition::tick()
{
    PerPlayer<Events> events;
    if (!duel_.isOver()) {
        events = duel_.step(players_[0].next(duel_.game(0)), players_[1].next(duel_.game(1)));
    } else if (++ticksSinceEnd_ == 2 * ticksPerSecond) {
        startRound();
    }
    for (const int side : {0, 1}) {
        wells_[side]->setPointing({Area{players_[side].cursor(), 2, 1}});
        wells_[side]->advance(duel_.game(side), events[side]);
    }
}

} // namespace chainfall::game
