#pragma once

#include "view/board/frame.h"

namespace chainfall::game {

/// How to make the first move of the solution, if the level asks for that to be shown.
std::optional<Gesture> openingGestureOf(const Game& game);

} // namespace chainfall::game
