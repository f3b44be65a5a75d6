#pragma once

#include "model/replay.h"

#include <QString>

namespace chainfall::game {

/// Whether people gave their own names to a round of Versus, as they do online.
bool hasNamedPlayers(const Replay& replay);

/// Who played a round of Versus, left and right: by those names, or as its title has them in any of
/// the game's languages. Failing both, they are player 1 and player 2.
PerPlayer<QString> playersOf(const Replay& replay);

/// Such as "Expert won · 1:05 · score 310 – 1,250".
QString resultTextOf(const Replay& replay);

} // namespace chainfall::game
