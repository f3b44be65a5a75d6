#pragma once

#include "model/step.h"

namespace chainfall::computer {

/// What sets one strength apart from another. Times are in ticks.
struct Skill {
    int pace; ///< From one action of the hand to the next.
    int reaction; ///< From looking at the board to the first action.
    int mostSwaps; ///< In one plan.
    int longestLine; ///< That it sets out to build.
    int longestChain; ///< It shuns longer ones, though they can still happen.
    int foresight; ///< For how many plans on a settled board it also works out the next one.
    int raisesTo; ///< It raises a stack that is lower than this.
};

const Skill& skillOf(int strength);

/// How a settled board lies. Blocks that lie on a slab do not count.
struct Shape {
    int height = 0;
    int blocks = 0;
    int roughness = 0; ///< How much the columns differ in their numbers of blocks.
    bool hasSlab = false;
};

/// What a board comes to once everything on it has cleared and fallen.
struct Forecast {
    int chain = 0; ///< The chain counter at its highest; 1 if blocks clear without a link.
    int comboBlocks = 0; ///< Blocks past the third in each match.
    bool hitsSlab = false;
    Shape shape = {};
};

/// Whether there are too few blocks to work with, and there is room for more.
bool needsRaise(const Shape& shape, const Skill& skill);

/// How much a player likes a forecast that takes so many actions of its hand.
int worthOf(const Forecast& forecast, int actions, const Skill& skill);

} // namespace chainfall::computer
