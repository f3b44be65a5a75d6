#pragma once

#include "model/color.h"

namespace chainfall {

/// The blocks that a game has, and at most will have. Proofs rest on it, so a rule set that is in
/// doubt must count too many, and must not say that only lines clear.
struct Stock {
    ColorCounts onBoard;
    ColorCounts toCome;
    bool isEndless = false; ///< Blocks can come that are not counted.
    bool onlyLinesClear = false; ///< No block can go but in a line of three of its own colour.
    bool slabIsUnderWay = false; ///< It breaks or falls, and so may meet a goal with no new match.
    bool needsNoRun = false; ///< A pair, an acorn or ivy may meet a goal with no run at all.

    int total(Color color) const { return onBoard[color] + toCome[color]; }
};

} // namespace chainfall
