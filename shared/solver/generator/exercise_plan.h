#pragma once

#include "solver/generator/heap_rewind.h"
#include "solver/technique.h"

namespace chainfall::solver::generator {

/// What an exercise is to clear when, before any block has a place.
struct ExercisePlan {
    Heap end; ///< What is left when it is won.
    std::vector<std::vector<HeapLine>> moves; ///< The last comes first.
    GarbageBreak garbageBreak = GarbageBreak::Whole;
};

/// One whose puzzles often have about this rating, and this technique.
ExercisePlan exercisePlanFor(int rating, Technique theme, Random& random);

} // namespace chainfall::solver::generator
