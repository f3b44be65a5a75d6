#pragma once

#include "model/game.h"
#include "view/ui/banner.h"

namespace chainfall::game {

/// The score, time, best chain and best combo.
QList<Figure> figuresOf(const Game& game);

/// A sentence about a place among the high scores, from 1.
QString textOfPlace(int place);

} // namespace chainfall::game
