#pragma once

#include "game/data/progress.h"
#include "solver/advice.h"

namespace chainfall::game {

/// A won puzzle, and the policy for stars: the fewest moves, without a hint.
struct Win {
    int moves = 0;
    bool hadHint = false;
    solver::Shortness length = solver::Shortness::Unknown;
    bool wasShown = false;

    bool mayEarnStar() const { return !hadHint; }
    bool hasStar() const;
    Mark mark() const { return hasStar() ? Mark::Starred : Mark::Solved; }
    /// What the result says of it, which is no more than is known.
    QString text() const;
};

} // namespace chainfall::game
