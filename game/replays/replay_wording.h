#pragma once

#include "model/replay.h"

#include <QString>

namespace chainfall::game {

/// Who played a round of Versus, left and right, as its title names them in any of the game's
/// languages. A title that does not makes them player 1 and player 2.
PerPlayer<QString> playersOf(const Replay& replay);

/// Such as "Expert won · 1:05 · score 310 – 1,250".
QString resultTextOf(const Replay& replay);

} // namespace chainfall::game
