#pragma once

#include "view/input/controls.h"
#include "view/sound/board_sounds.h"

namespace chainfall {

/// Makes one board heard: what happens on it, what its player's hands do, and danger.
class Voice {
public:
    /// From -1 for a board on the left to 1 for one on the right.
    explicit Voice(float pan = 0) : pan_(pan), board_(pan) { }

    /// Call after every tick. A board that no person plays has no `hands`.
    void follow(const Events& events, const Game& game, const Pointing& hands = {});
    void play(Sound sound) const;

private:
    void followHands(const Events& events, const Pointing& hands);

    float pan_;
    BoardSounds board_;
    Pointing hands_;
    bool inDanger_ = false;
};

} // namespace chainfall
