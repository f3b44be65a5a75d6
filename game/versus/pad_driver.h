#pragma once

#include "view/input/commands.h"

#include <array>
#include <bitset>
#include <memory>

namespace chainfall::game {

inline constexpr int padCount = 2;

struct PadState {
    bool connected = false;
    std::bitset<commandCount> held;
    bool start = false;
};

/// Reads the machine's gamepads. A pad takes the first free place, and keeps it until it is
/// unplugged.
class PadDriver {
public:
    /// Nothing if the game was built without gamepads, or they cannot be used.
    static std::unique_ptr<PadDriver> make();
    virtual ~PadDriver() = default;

    virtual std::array<PadState, padCount> read() = 0;
};

} // namespace chainfall::game
