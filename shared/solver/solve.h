#pragma once

#include "model/game.h"
#include "solver/budget.h"

#include <functional>

namespace chainfall::solver {

struct Progress {
    int depth = 0; ///< No solution is shorter than this.
    std::uint64_t states = 0;
};

struct Options {
    std::optional<int> maxMoves = {}; ///< The level's own limit holds as well.
    bool count = false; ///< Count the shortest solutions.
    int mostListed = 1; ///< With `count`: how many of them to list.
    Budget budget = {};
    /// Never called from two threads at once.
    std::function<void(const Progress&)> onProgress = {};
    bool atHandPace = false; ///< For the timed search: leave a hand the time between two swaps.
};

enum class Status { Solved, Unsolvable, Unknown };

/// Why there is no answer.
enum class Doubt { None, OutOfBudget, Cancelled, DependsOnChance, NeedsTiming, OutOfMemory };

struct Result {
    Status status = Status::Unknown;
    Doubt doubt = Doubt::None;
    std::vector<Moves> solutions = {}; ///< If solved: at least one, always in the same order.
    std::optional<std::uint64_t> count = {};
    std::uint64_t states = 0;
    int fewestMoves = 0; ///< No solution on a settled board is shorter than this.
    bool isHopeless = false; ///< If unsolvable: it was also seen that more moves would not help.
};

/// Whether a player can gain by waiting on a settled board, which the search never does between
/// two swaps. If it finds no win in such a level, the result is unknown.
bool waitingMatters(const Level& level);

/// The fewest swaps that win from this position, each made as soon as the board is settled.
/// A board that is still moving settles first. Like cells are swapped only to start a level that
/// waits, and only if no other win is as short.
///
/// Running out of memory makes the result unknown. But a search that is bounded by states repeats
/// exactly or not at all, and throws std::bad_alloc.
Result solve(const Game& game, const Options& options = {});

/// Whether what solve() gave for a game shows that no player can win it within the same limit,
/// not even by swapping while things move.
bool provesLoss(const Game& game, const Result& result);

} // namespace chainfall::solver
