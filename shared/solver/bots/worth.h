#pragma once

// How a Cascade position stands, in units of which a plain match brings about ten. They are rules
// of thumb, and prove nothing.

#include "model/game.h"

namespace chainfall::solver::bots {

/// The work that the goal still asks for. Without a goal, points count as work done.
int workLeft(const Game& game);

/// What will make later moves stronger: powers in hand, and little in the way.
int prospectsOf(const Game& game);

} // namespace chainfall::solver::bots
