#pragma once

#include "model/validate.h"
#include "solver/exercise.h"

#include <functional>

namespace chainfall::solver {

/// The ratings for which there is an endless supply.
inline constexpr Range exerciseRatings{650, 2000};

struct Wish {
    int rating = exerciseRatings.low;
    std::optional<Technique> technique = {};

    bool operator==(const Wish&) const = default;
};

/// A new puzzle with the technique, rated as near to the wish as a bounded amount of work finds. It
/// has one way to win, whose swaps may come in more than one order. Puzzles that repeat one another
/// have the same id, and none is given for which `isKnown` holds. Nothing only if cancelled.
std::optional<Exercise>
makeExercise(const Wish& wish, Seed seed, const Budget& budget = {},
             const std::function<bool(const std::string& id)>& isKnown = {});

} // namespace chainfall::solver
