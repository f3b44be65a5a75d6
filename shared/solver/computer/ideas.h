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
    int worth = 0;
};

/// Plans that the hand can finish in time, and that look better on the diagram than doing nothing:
/// lines that can be put together by dragging blocks along their rows, lines that would come
/// together as things fall, and single drags that level the stack. An idea's worth is what it adds.
std::vector<Idea> ideasFor(const Situation& situation, const Skill& skill);

} // namespace chainfall::computer
