#pragma once

#include "game/data/setup.h"
#include "solver/computer_player.h"
#include "view/input/controls.h"

namespace chainfall::game {

/// Whoever plays one well for one round: a person's controls, or the computer.
class Seat {
public:
    Seat(const Side& side, const Level& level, Seed seed);

    Controls& controls() { return *controls_; }
    /// The input for the next tick.
    Input takeInput(const Game& game);
    Pointing pointing() const;

private:
    std::unique_ptr<Controls> controls_;
    std::optional<ComputerPlayer> computer_;
};

} // namespace chainfall::game
