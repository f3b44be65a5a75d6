#pragma once

#include "model/level.h"
#include "model/step.h"

#include <algorithm>

namespace chainfall {

/// What a rule set reads during one tick, and where it reports.
struct Tick {
    const Level& level;
    int number;
    Tally& tally;
    Events& events;

    void report(const Match& match) const
    {
        events.match = match;
        tally.bestChain = std::max(tally.bestChain, match.chain);
        tally.bestCombo = std::max(tally.bestCombo, match.size);
        ++tally.matches;
    }
};

} // namespace chainfall
