#pragma once

#include "game/data/setup.h"
#include "model/input_source.h"
#include "solver/computer_player.h"
#include "view/input/controls.h"

namespace chainfall::game {

/// Whoever plays one well for one round: a person's controls, or the computer.
class Seat : public InputSource {
public:
    Seat(const Side& side, const Level& level, Seed seed);

    Controls& controls() { return *controls_; }
    Input takeInput(const Game& game) override;
    void observe(const Events& events, const Game& game) override
    {
        controls_->observe(events, game);
    }
    Pointing pointing() const;

private:
    std::unique_ptr<Controls> controls_;
    std::optional<ComputerPlayer> computer_;
};

} // namespace chainfall::game
