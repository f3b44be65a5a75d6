#pragma once

// Small seeded levels that between them use every rule that the solver must respect.

#include "model/game.h"

namespace chainfall::test {

/// How many seeds a property test tries. Checked builds are many times slower.
constexpr int trialsFor(int optimised)
{
    return contractsAreOn ? optimised / 4 : optimised;
}

enum class Flavor {
    Plain, ///< Blocks and stones, to be cleared.
    Garbage, ///< Slabs that hide or reveal blocks, and break whole or by rows.
    Tall, ///< Blocks and slabs up to and above row 12.
    Goals, ///< Chains, combos, scores, collections, garbage goals and `oneChain`.
    Unsettled, ///< Floating blocks and ready-made matches, under each kind of start.
    Clock, ///< Time limits, survival, attacks and a rising stack.
    Cascade,
    Mixed, ///< Any of the above for Stack at once, with seeded chance and every other key.
    MixedCascade, ///< Dealt or authored boards, with every key and goal.
    Pieces, ///< Cascade's pieces and powers, and the goals that ask for them.
};

/// A valid level with nothing left to chance. Only the mixed ones can have a move limit.
/// A good share can be won quickly.
Level smallLevel(Flavor flavor, Seed seed);

/// A settled Stack game crowded with few colours, in which most swaps set something off.
Game crowdedGame(Seed seed);

/// The level as JSON, to show when a test fails.
std::string describe(const Level& level);

} // namespace chainfall::test
