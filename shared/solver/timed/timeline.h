#pragma once

// What a Stack game does while the player keeps still.

#include "model/game.h"

namespace chainfall::solver::timed {

/// Runs the game without input until it stands at `tick`, or is over.
void waitUntil(Game& game, int tick);

/// Runs the game to the move's tick, and makes the move in that tick.
void perform(Game& game, const Move& move);

/// The next tick after which a move can do what it cannot do now: the last one before something
/// changes on the board, or else the first one after. Nothing if waiting brings no change.
std::optional<int> nextDecisionTick(const Game& game);

/// Where things come to rest if no further move is made.
struct Aftermath {
    Game end;
    int fewestUnhitSlabs = 0; ///< At any moment on the way.
};

Aftermath aftermathOf(const Game& game);

} // namespace chainfall::solver::timed
