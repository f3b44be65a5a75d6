#pragma once

#include "solver/budget.h"
#include "solver/computer_player.h"

namespace chainfall::solver {

/// How the computer players fare on a rising stage, the weakest first.
struct StageTrial {
    static constexpr int longestGame = 180 * ticksPerSecond; ///< It then counts as not won.

    int games = 0; ///< That each has played.
    std::array<int, ComputerPlayer::strongest> wins = {};
    std::array<int, ComputerPlayer::strongest> ticks = {}; ///< Of all its games together.

    /// The weakest that wins most of its games.
    std::optional<int> strengthNeeded() const;
    bool operator==(const StageTrial&) const = default;
};

/// One game of a Stack level, to its end or for `StageTrial::longestGame`.
Game playedByComputer(const Level& level, int strength, Seed seed, const Budget& budget = {});

/// Plays the seeds from 1 on, or the level's own. When the time is up it begins no further round,
/// but it plays the first unless it is cancelled.
StageTrial tryStage(const Level& level, int games, const Budget& budget);

} // namespace chainfall::solver
