#pragma once

// The chances that a player missed in a Stack game (docs/training.md).

#include "model/replay.h"
#include "solver/exercise.h"

#include <functional>

namespace chainfall::solver {

struct Chance {
    enum class Kind { Chain, Combo, Break };

    int tick = 0;
    Kind kind = Kind::Chain;
    int size = 0; ///< The links, the blocks of the combo, or the cells of garbage.
    int made = 0; ///< The same for the best that the player did in the next seconds.
    /// The board as the player saw it, standing still. Any answer that is as good wins it.
    Exercise exercise = {};
};

bool canBeReviewed(const Replay& replay);

/// The best chances, some seconds apart and in order of time. `player` counts from 0. The work is
/// bounded, and of the budget only `cancelled` is used; a review that is cancelled finds nothing.
/// `onProgress` gets a percentage.
std::vector<Chance> missedChances(const Replay& replay, int player, const Budget& budget = {},
                                  const std::function<void(int)>& onProgress = {});

} // namespace chainfall::solver
