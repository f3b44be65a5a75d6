#include "view/input/commands.h"

namespace chainfall {

void HeldCommands::press(Command command)
{
    if (command == Command::Act) {
        return;
    }
    std::erase_if(held_, [command](const Held& held) {
        return (held.command == Command::Raise) == (command == Command::Raise);
    });
    held_.push_back({command});
}

void HeldCommands::release(Command command)
{
    std::erase_if(held_, [command](const Held& held) { return held.command == command; });
}

std::vector<Command> HeldCommands::tick()
{
    constexpr int delay = 12;
    constexpr int interval = 3;
    std::vector<Command> repeated;
    for (Held& held : held_) {
        if (++held.ticks >= delay && held.ticks % interval == 0) {
            repeated.push_back(held.command);
        }
    }
    return repeated;
}

} // namespace chainfall
