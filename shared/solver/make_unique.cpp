#include "model/script.h"
#include "model/validate.h"
#include "solver/design/cells.h"
#include "solver/purse.h"
#include "solver/verdict.h"

#include <algorithm>
#include <utility>

namespace chainfall::solver {
namespace {

/// A colour that is nowhere in the level would do no more than a stone.
std::vector<Color> colorsToTry(const Level& level)
{
    std::vector<Color> colors{Color::None, Color::Stone};
    std::ranges::copy(design::colorsOf(level), std::back_inserter(colors));
    return colors;
}

std::vector<CellChange> allCellChanges(const Level& level)
{
    const std::vector<Color> colors = colorsToTry(level);
    std::vector<CellChange> changes;
    for (const Cell cell : playAreaOf(level)) {
        for (const Color color : colors) {
            if (cell.row <= heightOf(level) && color != level.board->at(cell)
                && !slabIndexAt(level, cell) && !design::hasPieceAt(level, cell)) {
                changes.push_back({cell, color});
            }
        }
    }
    return changes;
}

/// Nothing unless the changed level is valid and settled.
std::optional<Game> gameAfter(Level level, const CellChange& change)
{
    level.board->set(change.cell, change.color);
    const bool isSound = validate(level).empty() && design::startsAtRest(level);
    return isSound ? std::optional(repeatableGame(level)) : std::nullopt;
}

/// The changes that have no solution so far, and may get one with more moves.
struct Sifting {
    const Level& level;
    const Purse& purse;
    std::vector<CellChange> open;

    /// Adds those with one shortest solution to `found`, until `most` take all of these moves.
    void tryOpenChanges(int moves, int most, std::vector<CellChange>& found)
    {
        for (const CellChange& change : std::exchange(open, {})) {
            if (std::ranges::count(found, moves, &CellChange::moves) >= most || purse.isEmpty()) {
                return;
            }
            const std::optional<Game> game = gameAfter(level, change);
            if (!game) {
                continue;
            }
            const Result result =
                solve(*game, {.maxMoves = moves, .count = true, .budget = purse.half()});
            if (result.count == 1U && result.fewestMoves > 0) {
                found.push_back({change.cell, change.color, result.fewestMoves});
            } else if (result.status == Status::Unsolvable && game->movesLeft() != moves) {
                open.push_back(change);
            }
        }
    }
};

} // namespace

std::vector<CellChange> changesThatMakeUnique(const Level& level, int most, const Budget& budget)
{
    if (!level.board || most <= 0) {
        return {};
    }
    const Purse purse(budget);
    const Result before = solve(repeatableGame(level), {.budget = purse.half()});
    if (before.status == Status::Unknown) {
        return {};
    }
    // A level that cannot be won yet is meant to take as many moves as it allows.
    constexpr int usualMoves = 4;
    const int wanted = before.status == Status::Solved ? swapCount(before.solutions.front())
                                                       : level.limits.moves.value_or(usualMoves);

    constexpr int mostExtraMoves = 2;
    Sifting sifting{level, purse, allCellChanges(level)};
    std::vector<CellChange> found;
    for (int moves = wanted; moves <= wanted + mostExtraMoves && std::ssize(found) < most;
         ++moves) {
        sifting.tryOpenChanges(moves, most, found);
    }
    std::ranges::stable_sort(
        found, {}, [&](const CellChange& change) { return std::abs(change.moves - wanted); });
    found.resize(std::min<std::size_t>(found.size(), most));
    return found;
}

} // namespace chainfall::solver
