#pragma once

#include "view/sound/music/score.h"

namespace chainfall::sound {

Piece menusPiece();
Piece puzzlesPiece();
Piece actionPiece();

} // namespace chainfall::sound
