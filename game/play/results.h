#pragma once

#include "model/game.h"
#include "view/ui/banner.h"

namespace chainfall::game {

/// The score, time, best chain and best combo.
QList<Figure> figuresOf(const Game& game);

} // namespace chainfall::game
