#pragma once

#include "model/game.h"

namespace chainfall {

/// What is shown of a game once play has ended, while its last blocks clear and fall. The game
/// itself stays as it ended.
class Aftermath {
public:
    const Game& shownFor(const Game& ended) const { return game_ ? *game_ : ended; }

    Events tick(const Game& ended)
    {
        if (!game_) {
            game_ = ended;
        }
        return game_->windDown();
    }

private:
    std::optional<Game> game_;
};

} // namespace chainfall
