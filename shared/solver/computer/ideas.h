#pragma once

#include "solver/computer/diagram.h"
#include "solver/computer/hand.h"

#include <vector>

namespace chainfall::computer {

/// Where a plan would start.
struct Situation {
    Diagram board;
    Cell cursor;
    int ticksLeft = 0; ///< Until what is clearing vanishes, and the board is another.
};

struct Idea {
    Plan plan;
    int worth = 0; ///< What it adds to doing nothing, which may be less than nothing.
    int prospect = 0; ///< What the best plan after it would add, if that was worked out.

    int promise() const { return worth + prospect; }
};

/// Plans that the hand can finish in time: lines that can be put together by dragging blocks along
/// their rows, lines that would come together as things fall, and single drags.
std::vector<Idea> ideasFor(const Situation& situation, const Skill& skill);

} // namespace chainfall::computer
