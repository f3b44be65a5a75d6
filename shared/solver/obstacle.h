#pragma once

#include "model/game.h"

namespace chainfall::solver {

/// A reason for a level to be unsolvable that can be seen without a search.
struct Obstacle {
    enum class Kind { TooFewToClear, TooFewToCollect, NoMatchPossible };

    Kind kind = Kind::TooFewToClear;
    Color color = Color::None;
    int count = 0; ///< How many blocks of the colour there are, hidden ones included.
    std::vector<Cell> cells = {};

    bool operator==(const Obstacle&) const = default;
};

/// What keeps a game from ever being won, however the swaps are timed and however many there are.
std::optional<Obstacle> obstacleIn(const Game& game);

} // namespace chainfall::solver
