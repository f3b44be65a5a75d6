#include "view/board/presenter.h"

namespace chainfall {

void Presenter::advance(const Game& game, const Events& events)
{
    effects_.advance(events, game);
    present(game, events);
}

void Presenter::follow(const Game& game, const Events& events)
{
    effects_.follow(events, game);
    present(game, events);
}

void Presenter::present(const Game& game, const Events& events)
{
    game_ = game;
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
