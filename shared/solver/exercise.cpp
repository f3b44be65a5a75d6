#include "solver/exercise.h"

#include "model/script.h"
#include "solver/rating.h"
#include "solver/solve.h"

#include <algorithm>

namespace chainfall::solver {
namespace {

int movesInCommon(const Moves& one, const Moves& other)
{
    const auto differing = std::ranges::mismatch(one, other, {}, &Move::swap, &Move::swap);
    return static_cast<int>(differing.in1 - one.begin());
}

const Moves& closestTo(const Moves& made, const std::vector<Moves>& solutions)
{
    return *std::ranges::max_element(
        solutions, {}, [&](const Moves& solution) { return movesInCommon(made, solution); });
}

/// Each of the seven colours becomes another.
Grid recolored(Grid rows, int turn)
{
    constexpr int colors = 7;
    for (const Cell cell : rows.area()) {
        if (const int nth = indexOf(rows.at(cell)) - 1; nth >= 0 && nth < colors) {
            rows.set(cell, nthColor((nth + 1 + turn % (colors - 1)) % colors));
        }
    }
    return rows;
}

} // namespace

std::optional<int> Exercise::losingMove(const Moves& made) const
{
    const int right = movesInCommon(made, closestTo(made, solutions));
    return right < std::ssize(made) ? std::optional(right) : std::nullopt;
}

Swap Exercise::betterThan(const Moves& made, int losingMove) const
{
    return closestTo(made, solutions).at(losingMove).swap.value();
}

std::optional<Technique> Exercise::missedIn(const Moves& made) const
{
    using enum Technique;
    Techniques atStake;
    if (const std::optional<int> losing = losingMove(made)) {
        const Game start = repeatableGame(level);
        const WalkedMove right = walkThrough(start, closestTo(made, solutions))[*losing];
        if (right.clears.empty() && !walkThrough(start, made)[*losing].clears.empty()) {
            return Decoy;
        }
        atStake = techniquesOf({right});
    }
    // The rarer come first.
    for (const Techniques& among : {atStake, techniques}) {
        for (const Technique technique : {Metal, Layer, Bridge, Lid, Link, Supply, Cross, Stone,
                                          Gap, Drop, Tower, Quiet, Chain, Combo}) {
            if (among.contains(technique) && techniques.contains(technique)) {
                return technique;
            }
        }
    }
    return std::nullopt;
}

std::optional<Exercise> exerciseOf(Level level, const Budget& budget)
{
    constexpr int mostListed = 5000;
    const Game game = repeatableGame(level);
    Result result = solve(game, {.count = true, .mostListed = mostListed, .budget = budget});
    if (result.count != result.solutions.size() || result.fewestMoves == 0
        || result.status != Status::Solved) {
        return std::nullopt;
    }
    level.solution = result.solutions.front();
    level.limits.moves = swapCount(level.solution);
    const std::vector<WalkedMove> walk = walkThrough(game, level.solution);
    return Exercise{std::move(level), std::move(result.solutions), effortOf(walk).rating(),
                    techniquesOf(walk, budget)};
}

Level disguised(Level level, int turn)
{
    const bool mirrors = turn % 2 != 0;
    const auto disguise = [&](Grid& rows) {
        rows = recolored(mirrors ? rows.mirrored() : rows, turn);
    };
    level.solution.clear();
    disguise(level.board.value());
    disguise(level.reveals);
    for (Garbage& slab : level.garbage) {
        disguise(slab.hides);
        if (mirrors) {
            slab.area.at.column = stack::columns - 1 - slab.area.topRight().column;
        }
    }
    return level;
}

} // namespace chainfall::solver
