#pragma once

#include "game/data/progress.h"
#include "solver/budget.h"

#include "model/level.h"

namespace chainfall::game {

/// A won puzzle, and the policy for stars: the fewest moves, without a hint.
struct Win {
    enum class Length { Unknown, Fewest, FewestKnown, Longer };

    int moves = 0;
    bool hadHint = false;
    Length length = Length::Unknown;

    bool mayEarnStar() const { return !hadHint; }
    bool hasStar() const;
    Mark mark() const { return hasStar() ? Mark::Starred : Mark::Solved; }
    /// What the result says of it, which is no more than is known.
    QString text() const;
};

/// It searches, for as long as the budget allows.
Win::Length lengthOfWin(const Level& level, int moves, const solver::Budget& budget);

} // namespace chainfall::game
