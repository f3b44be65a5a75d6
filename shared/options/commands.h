#pragma once

// What keys and gamepad buttons ask of the game.

#include "model/validate.h"

#include <array>
#include <optional>
#include <vector>

namespace chainfall {

/// The first six act on the board.
enum class Command {
    Left,
    Right,
    Up,
    Down,
    Act,
    Raise,
    Undo,
    Redo,
    Restart,
    Hint,
    Pause,
    Next,
    ReadRow,
    ReadColumn,
    ReadBoard,
    ReadGoal,
};
inline constexpr int commandCount = 16;

/// These have a screen reader say something.
inline constexpr std::array readOutCommands{Command::ReadRow, Command::ReadColumn,
                                            Command::ReadBoard, Command::ReadGoal};

constexpr bool readsOut(Command command)
{
    return command >= Command::ReadRow;
}

constexpr bool isDirection(Command command)
{
    return command <= Command::Down;
}

constexpr bool actsOnBoard(Command command)
{
    return command <= Command::Raise;
}

/// How a held direction repeats, in ticks.
struct Repeat {
    static constexpr Range delayRange{4, 30};
    static constexpr Range intervalRange{1, 12};

    int delay = 12;
    int interval = 3;

    bool operator==(const Repeat&) const = default;
};

/// Repeats held directions by the tick. The system repeats only the last key pressed, which will
/// not do for two players at one keyboard, nor for a gamepad.
class HeldDirections {
public:
    /// Only the one pressed last repeats. When it is let go, the one before it takes over.
    void press(Command direction);
    void release(Command direction);
    bool isEmpty() const { return held_.empty(); }

    /// Lets a tick pass, and returns the direction that repeats in it.
    std::optional<Command> tick(const Repeat& repeat);

private:
    std::vector<Command> held_;
    int ticks_ = 0;
};

} // namespace chainfall
