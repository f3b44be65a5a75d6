#include "game/versus/seat.h"

namespace chainfall::game {

Seat::Seat(const Side& side, const Level& level, Seed seed) : controls_(Controls::forLevel(level))
{
    if (side.device == Device::Computer) {
        computer_.emplace(side.strength, seed);
    }
}

void Seat::press(Command command)
{
    controls_->obey(command);
    held_.press(command);
}

void Seat::reset()
{
    controls_->reset();
    held_.releaseAll();
}

Input Seat::takeInput(const Game& game)
{
    if (computer_) {
        return computer_->next(game);
    }
    for (const Command command : held_.tick()) {
        controls_->obey(command);
    }
    return controls_->takeInput(game);
}

Pointing Seat::pointing() const
{
    if (computer_) {
        return {Area{computer_->cursor(), 2, 1}, std::nullopt, std::nullopt};
    }
    return controls_->pointing();
}

} // namespace chainfall::game
