#pragma once

#include "model/game.h"

#include <chrono>

namespace chainfall::test {

struct PlainAnswer {
    bool finished = true;
    std::vector<Moves> solutions = {}; ///< The shortest ones, in the order of their swaps.
};

struct PlainOptions {
    int mostMoves = 0;
    bool findsAll = true;
    std::optional<std::chrono::milliseconds> time = {};
    int likeSwapsUntil = 0; ///< So many of the first moves may also swap two like cells.
};

/// Tries every sequence of swaps through the real step, shorter ones first. It has no table and no
/// pruning, and shares no code with the solver, so that it can be the solver's judge and yardstick.
PlainAnswer plainSearch(Game game, const PlainOptions& options);

} // namespace chainfall::test
