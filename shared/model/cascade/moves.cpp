#include "model/cascade/moves.h"

#include "model/cascade/powers.h"
#include "model/short_list.h"

#include <algorithm>
#include <functional>
#include <span>

namespace chainfall::cascade {
namespace {

bool linesUpAfterFall(Board board, TileSupply supply, const Level& level, Swap swap)
{
    board.swap(swap);
    supply.dropAndRefill(board, level);
    return !findRuns(board).all.empty();
}

using CellList = ShortList<Cell, CellSet::bounds.size()>;

CellList listOf(const CellSet& cells)
{
    CellList list;
    cells.forEach([&](Cell cell) { list.add(cell); });
    return list;
}

/// Trades a tile of a run for any other tile, and keeps the trade unless it makes things worse.
/// Now and then it keeps a bad one too, to get out of a dead end.
void loosenRun(Board& board, const CellSet& runs, std::span<const Cell> filled, Random& random)
{
    constexpr int tradesForOneGamble = 60;
    CellList inRuns;
    runs.forEach([&](Cell cell) {
        if (isShuffled(board.at(cell))) {
            inRuns.add(cell);
        }
    });
    Tile& one = board.at(random.pick(inRuns.items()));
    Tile& other = board.at(random.pick(filled));
    std::swap(one, other);
    if (findRuns(board).all.size() > runs.size() && !random.oneIn(tradesForOneGamble)) {
        std::swap(one, other);
    }
}

void mix(Board& board, std::span<const Cell> filled, Random& random)
{
    for (int last = static_cast<int>(filled.size()) - 1; last > 0; --last) {
        std::swap(board.at(filled[last]), board.at(filled[random.below(last + 1)]));
    }
}

/// Whether some colour has the three tiles that a run needs, with those that a move can feed in.
bool hasTilesForRun(const Board& board, const TileSupply& supply, const Level& level)
{
    ColorCounts counts;
    for (const Cell cell : board.area()) {
        ++counts[board.colorAt(cell)];
    }
    for (int column = 0; column < board.area().width; ++column) {
        const std::vector<Color>& feed = level.cascade.feed[column];
        if (supply.fed(column) < std::ssize(feed)) {
            ++counts[feed[supply.fed(column)]];
        }
    }
    return std::ranges::any_of(matchingColors,
                               [&](Color color) { return counts[color] >= shortestLine; });
}

} // namespace

bool stands(const Board& board, const TileSupply& supply, const Level& level, Swap swap)
{
    if (!board.area().contains(swap.first) || !board.area().contains(swap.second)) {
        return false;
    }
    const Tile& first = board.at(swap.first);
    const Tile& second = board.at(swap.second);
    if (first.isLoose() && second.isLoose()) {
        return level.swaps == Swaps::Free || linesUp(board, swap) || isPair(first, second);
    }
    const bool entersGap =
        (first.isLoose() && second.isEmpty()) || (first.isEmpty() && second.isLoose());
    return entersGap && swap.isSideways()
           && (level.swaps == Swaps::Free || linesUpAfterFall(board, supply, level, swap));
}

bool isShuffled(const Tile& tile)
{
    return tile.isLoose() && tile.color != Color::Acorn;
}

bool hasMove(const Board& board, const TileSupply& supply, const Level& level)
{
    for (const Cell cell : board.area()) {
        if (stands(board, supply, level, {cell, cell.right()})
            || stands(board, supply, level, {cell, cell.above()})) {
            return true;
        }
    }
    return false;
}

bool shuffle(Board& board, TileSupply& supply, const Level& level)
{
    constexpr int mostAttempts = 20'000;
    const CellSet movable = board.tilesWhere(isShuffled);
    const bool mayPair = !(movable & board.tilesWhere(std::mem_fn(&Tile::hasPower))).empty();
    if (level.swaps == Swaps::Matching && !mayPair && !hasTilesForRun(board, supply, level)) {
        return false;
    }
    const CellList filled = listOf(movable);
    Board trial = board;
    mix(trial, filled.items(), supply.random());
    for (int attempt = 0; attempt < mostAttempts; ++attempt) {
        if (const CellSet runs = findRuns(trial).all; !runs.empty()) {
            loosenRun(trial, runs, filled.items(), supply.random());
        } else if (hasMove(trial, supply, level)) {
            board = trial;
            return true;
        } else {
            mix(trial, filled.items(), supply.random());
        }
    }
    return false;
}

} // namespace chainfall::cascade
