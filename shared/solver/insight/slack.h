#pragma once

// How exactly the moves of a timed win must be made. docs/solver.md has the method.

#include "solver/solve.h"

namespace chainfall::solver {

/// By how many ticks one move can be off, with the game still won.
struct Slack {
    static constexpr int ample = 30; ///< Neither way is followed further.

    int early = 0;
    int late = 0; ///< The moves after it may be put off with it.
    bool isTooQuick = false; ///< For a hand, by an estimate.

    int ticks() const { return std::min(early + late, ample); }
    bool operator==(const Slack&) const = default;
};

/// One for each move. A move without a tick has ample slack. Empty if the budget runs out.
std::vector<Slack> slackOf(const Game& game, const Moves& win, const Budget& budget = {});

/// The most forgiving of `win`, the same swaps at other ticks and, if those are too quick for a
/// hand, what a search at a hand's pace finds.
Moves mostForgivingWin(const Game& game, const Moves& win, const Options& options);

} // namespace chainfall::solver
