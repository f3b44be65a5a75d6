#pragma once

#include "model/early_end.h"
#include "solver/obstacle.h"
#include "solver/solve.h"

namespace chainfall::solver {

/// What the solver can tell an author about a level.
struct Verdict {
    enum class Kind {
        NoGoal,
        Solvable, ///< On a settled board, within the move limit. `moves` is the minimum.
        OverLimit, ///< It needs `moves`, which is more than the limit allows.
        Timed, ///< A win was found that waits, or swaps while things move. It need not be shortest.
        Unsolvable,
        BotPlayed, ///< It has random refills; `botWins` of `botGames` were won.
        DependsOnChance,
        Unknown, ///< The budget ran out. No solution is shorter than `moves`.
        LostAtOnce, ///< Before anyone can act, or it never starts. `earlyEnd` says which.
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
    std::optional<EarlyEnd> earlyEnd = {};
    /// If solvable: the win comes by waiting after the last move, when a limit of `moves` is spent.
    bool needsSpareMove = false;
    /// If solvable under `oneChain`: a shorter win by timing that a brief look came upon.
    Moves shortCut = {};

    /// If solvable or over the limit: the lowest move limit under which the solutions win.
    int lowestLimit() const { return moves + (needsSpareMove ? 1 : 0); }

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
