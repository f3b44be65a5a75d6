#include "game/versus/seat.h"

namespace chainfall::game {

Seat::Seat(const Side& side, const Level& level, Seed seed) : controls_(Controls::forLevel(level))
{
    if (side.device == Device::Computer) {
        computer_.emplace(side.strength, seed);
    }
}

Input Seat::takeInput(const Game& game)
{
    return computer_ ? computer_->next(game) : controls_->takeInput(game);
}

Pointing Seat::pointing() const
{
    return computer_ ? Pointing{Area{computer_->cursor(), 2, 1}} : controls_->pointing();
}

} // namespace chainfall::game
