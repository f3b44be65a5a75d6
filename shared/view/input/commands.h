#pragma once

// What keys and gamepad buttons ask of a board.

#include <vector>

namespace chainfall {

enum class Command { Left, Right, Up, Down, Act, Raise };
inline constexpr int commandCount = 6;

/// Repeats held commands by the tick. The system repeats only the last key pressed, which will not
/// do for two players at one keyboard, nor for a gamepad.
class HeldCommands {
public:
    /// Of the directions, only the one pressed last repeats. A swap never does.
    void press(Command command);
    void release(Command command);
    void releaseAll() { held_.clear(); }

    /// Lets a tick pass, and returns the commands that repeat in it.
    std::vector<Command> tick();

private:
    struct Held {
        Command command;
        int ticks = 0;
    };

    std::vector<Held> held_;
};

} // namespace chainfall
