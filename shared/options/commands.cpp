#include "options/commands.h"

namespace chainfall {

void HeldDirections::press(Command direction)
{
    std::erase(held_, direction);
    held_.push_back(direction);
    ticks_ = 0;
}

void HeldDirections::release(Command direction)
{
    if (!held_.empty() && held_.back() == direction) {
        ticks_ = 0;
    }
    std::erase(held_, direction);
}

std::optional<Command> HeldDirections::tick(const Repeat& repeat)
{
    if (held_.empty() || ++ticks_ < repeat.delay) {
        return std::nullopt;
    }
    ticks_ = repeat.delay - repeat.interval;
    return held_.back();
}

} // namespace chainfall
