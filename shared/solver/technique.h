#pragma once

// What a puzzle is about. docs/training.md defines each technique.

#include "solver/budget.h"
#include "solver/walk.h"

#include <set>
#include <string_view>

namespace chainfall::solver {

enum class Technique {
    Drop,
    Gap,
    Tower,
    Combo,
    Cross,
    Chain,
    Stone,
    Decoy,
    Quiet,
    Lid,
    Bridge,
    Supply,
    Link,
    Layer,
    Metal,
    // These two describe a puzzle, and are nothing to train.
    Mirror,
    Flat,
};
inline constexpr int trainedTechniques = 15;

using Techniques = std::set<Technique>;

constexpr bool needsSlab(Technique technique)
{
    return technique >= Technique::Lid && technique <= Technique::Metal;
}

/// Such as "drop". Files and the command line use these.
std::string_view wordOf(Technique technique);
std::optional<Technique> techniqueNamed(std::string_view word);

/// The techniques of a shortest solution. Of the budget, only `cancelled` is used.
Techniques techniquesOf(const std::vector<WalkedMove>& solution, const Budget& budget = {});

} // namespace chainfall::solver
