#pragma once

#include "solver/obstacle.h"
#include "solver/solve.h"

namespace chainfall::solver {

/// What the solver can tell an author about a level.
struct Verdict {
    enum class Kind {
        NoGoal,
        Solvable, ///< On a settled board, within the move limit. `moves` is the minimum.
        OverLimit, ///< It needs `moves`, which is more than the limit allows.
        Timed, ///< A win was found that swaps while things move; on a settled board there is none.
        Unsolvable,
        BotPlayed, ///< It has random refills; `botWins` of `botGames` were won.
        DependsOnChance,
        Unknown, ///< The budget ran out. No solution is shorter than `moves`.
    };

    Kind kind = Kind::Unknown;
    int moves = 0;
    std::optional<std::uint64_t> count = {}; ///< Of the shortest solutions.
    std::vector<Moves> solutions = {}; ///< The first few. If unknown: the stored one, if it wins.
    std::optional<int> difficulty = {}; ///< From 1 to 10.
    std::optional<Obstacle> obstacle = {};
    int botWins = 0;
    int botGames = 0;
    /// If unsolvable or over the limit: that is proved for a settled board only. A brief look for a
    /// win that swaps while things move found none.
    bool timingMightWin = false;

    bool operator==(const Verdict&) const = default;
};

Verdict judge(const Level& level, const Budget& budget);

/// A change to one cell of the board. `Color::None` erases.
struct CellChange {
    Cell cell;
    Color color = Color::None;
    int moves = 0; ///< What the level then needs.
};

/// Changes that leave the board settled, with exactly one shortest solution within the limit.
/// Those that keep the number of moves come first.
std::vector<CellChange> changesThatMakeUnique(const Level& level, int most, const Budget& budget);

} // namespace chainfall::solver
