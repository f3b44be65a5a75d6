#pragma once

#include "model/game.h"

#include <ostream>

namespace chainfall {

/// Plays the moves for up to `ticks` ticks, and writes a line for every event.
/// docs/command-line.md describes the lines.
void writeTrace(std::ostream& out, Game game, const Moves& moves, int ticks);

/// "open", "won" or "lost".
std::string_view wordFor(Outcome outcome);

} // namespace chainfall
