#pragma once

#include "model/game.h"

namespace chainfall::test {

/// Valid levels that, between them, use every key of their rule set. Boards may float, match
/// already, and reach far above the well.
Level randomStackLevel(Random& random);
Level randomCascadeLevel(Random& random);
Level randomLevelWithPieces(Random& random);
Level randomLevelOfEitherRules(Random& random);

/// One tick of a restless player, whose swaps are often refused.
Input randomInput(Random& random, const Level& level);
/// Plays so for some steps, and returns the moves as a session records them.
Moves playAtRandom(Game& game, Random& random, int steps);

/// How many seeds a property test tries: fewer where every tick is checked, and slow.
constexpr Seed seedsFor(Seed optimised)
{
    return contractsAreOn ? optimised / 10 : optimised;
}

} // namespace chainfall::test
