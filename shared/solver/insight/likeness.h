#pragma once

#include "model/level.h"
#include "solver/budget.h"

#include <span>

namespace chainfall::solver {

/// Another level whose board is the same but for mirroring, recolouring and shifting sideways.
struct Likeness {
    int other = 0;
    bool isExact = false; ///< If not, that holds once a block is taken from one of them, or each.

    bool operator==(const Likeness&) const = default;
};

/// One answer for each level. Of the budget, only `cancelled` is used.
std::vector<std::optional<Likeness>> likenessesAmong(std::span<const Level* const> levels,
                                                     const Budget& budget = {});

} // namespace chainfall::solver
