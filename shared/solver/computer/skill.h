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
    int raisesTo; ///< It raises a stack that is lower than this.
};

const Skill& skillOf(int strength);

/// What a board comes to once everything on it has cleared and fallen.
struct Forecast {
    int chain = 0; ///< The chain counter at its highest; 1 if blocks clear without a link.
    int comboBlocks = 0; ///< Blocks past the third in each match.
    bool hitsSlab = false;
    int height = 0;
    int roughness = 0; ///< How much the columns differ in their numbers of blocks.
};

/// How much a player likes a forecast that takes so many ticks of its hand.
int worthOf(const Forecast& forecast, int ticks, const Skill& skill);

} // namespace chainfall::computer
