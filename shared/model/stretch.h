#pragma once

#include "model/move.h"

namespace chainfall {

/// Some timed moves, and the tick to which play went on after them.
struct Stretch {
    Moves moves = {};
    int tick = 0;

    bool operator==(const Stretch&) const = default;
};

} // namespace chainfall
