#pragma once

#include "model/game.h"
#include "solver/budget.h"

namespace chainfall::solver {

struct WinRate {
    int wins = 0;
    int games = 0; ///< Fewer than were asked for if the budget ran out.
};

/// How often a bot that makes a random legal move every three seconds wins a Cascade level,
/// over games with the seeds 1 to `games`. A level with a seed of its own keeps that seed.
WinRate botWinRate(const Level& level, int games, const Budget& budget = {});

} // namespace chainfall::solver
