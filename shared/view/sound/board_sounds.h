#pragma once

#include "model/game.h"
#include "view/sound/speaker.h"

#include <vector>

namespace chainfall {

/// Says what one board sounds like. Assign a fresh one after an undo or a restart.
class BoardSounds {
public:
    explicit BoardSounds(float pan = 0) : pan_(pan) { }

    /// Call after every tick, with that tick's events.
    std::vector<Cue> follow(const Events& events, const Game& game);

private:
    float pan_;
};

} // namespace chainfall
