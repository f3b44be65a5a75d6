#include "view/board/presenter.h"

namespace chainfall {

void Presenter::advance(const Game& game, const Events& events)
{
    game_ = game;
    effects_.advance(events, game);
    if (heard_ != Heard::Nothing) {
        voice_.follow(events, game, heard_ == Heard::BoardAndHands ? pointing_ : Pointing());
    }
    if (events.swapped || events.rowEntered) {
        highlight_ = {};
    }
}

void Presenter::jumpTo(const Game& game)
{
    game_ = game;
    effects_ = {};
    voice_ = Voice(pan_);
    pointing_ = {};
    highlight_ = {};
    fraction_ = 1;
}

void Presenter::play(Sound sound) const
{
    if (heard_ != Heard::Nothing) {
        voice_.play(sound);
    }
}

} // namespace chainfall
