#include "model/cascade/runs.h"

namespace chainfall::cascade {
namespace {

/// How many tiles of a colour, up to two, follow a cell in one direction.
int reach(const Board& board, Cell cell, int columns, int rows, Color color)
{
    if (board.colorAt({cell.column + columns, cell.row + rows}) != color) {
        return 0;
    }
    return board.colorAt({cell.column + 2 * columns, cell.row + 2 * rows}) == color ? 2 : 1;
}

/// Whether a tile that has come one step in this direction is in a run. The cell behind it
/// now holds another colour.
bool arrivesInRun(const Board& board, Cell cell, int columns, int rows, Color color)
{
    const Cell side{.column = rows, .row = columns};
    const int beside = reach(board, cell, side.column, side.row, color)
                       + reach(board, cell, -side.column, -side.row, color);
    return canMatch(color) && (beside >= 2 || reach(board, cell, columns, rows, color) == 2);
}

bool startsRunOfFour(const Board& board, const CellSet& runs, Cell cell, int columns, int rows)
{
    if (!runs.contains(cell)) {
        return false;
    }
    const Color color = board.colorAt(cell);
    const Cell second{cell.column + columns, cell.row + rows};
    return board.colorAt(second) == color && reach(board, second, columns, rows, color) == 2;
}

void addLineClears(CellSet& removed, const Board& board, const Runs& runs)
{
    runs.all.forEach([&](Cell cell) {
        if (startsRunOfFour(board, runs.across, cell, 1, 0)) {
            removed.insertAll(board.area().rowAt(cell.row));
        }
        if (startsRunOfFour(board, runs.down, cell, 0, 1)) {
            removed.insertAll({{cell.column, 0}, 1, board.area().height});
        }
    });
}

void addBlasts(CellSet& removed, const Runs& runs)
{
    (runs.across & runs.down).forEach([&](Cell cell) {
        removed.insertAll({cell.left().below(), 3, 3});
    });
}

} // namespace

Runs findRuns(const Board& board)
{
    Runs runs;
    for (const Cell cell : board.area()) {
        const Color color = board.colorAt(cell);
        const auto follows = [&](Cell next, Cell afterNext) {
            // Summed, so that there is one branch, and it is rarely taken.
            const int alike = static_cast<int>(board.colorAt(next) == color)
                              + static_cast<int>(board.colorAt(afterNext) == color);
            return alike == 2 && canMatch(color);
        };
        if (follows(cell.right(), cell.right().right())) {
            runs.across.insertAll({cell, 3, 1});
            runs.all.insertAll({cell, 3, 1});
        }
        if (follows(cell.above(), cell.above().above())) {
            runs.down.insertAll({cell, 1, 3});
            runs.all.insertAll({cell, 1, 3});
        }
    }
    return runs;
}

CellSet runsWithExtras(const Board& board, const Runs& runs, const CascadeOptions& options)
{
    CellSet caught = runs.all;
    if (options.lineClears) {
        addLineClears(caught, board, runs);
    }
    if (options.blasts) {
        addBlasts(caught, runs);
    }
    (caught - runs.all).forEach([&](Cell cell) { caught.set(cell, board.exists(cell)); });
    return caught;
}

bool onlyRunsClear(const Board& board, const CascadeOptions& options)
{
    const auto takesOthers = [](const Tile& tile) {
        return tile.shiny || tile.hasPower() || tile.color == Color::Ivy;
    };
    return !options.lineClears && !options.blasts && !options.makePowers
           && board.tilesWhere(takesOthers).empty();
}

bool linesUp(const Board& board, Swap swap)
{
    const Color first = board.colorAt(swap.first);
    const Color second = board.colorAt(swap.second);
    const int columns = swap.second.column - swap.first.column;
    const int rows = swap.second.row - swap.first.row;
    if (first == second) {
        return false;
    }
    return arrivesInRun(board, swap.second, columns, rows, first)
           || arrivesInRun(board, swap.first, -columns, -rows, second);
}

bool wouldBeInRun(const Board& board, Cell cell, Color color)
{
    const int across = reach(board, cell, 1, 0, color) + reach(board, cell, -1, 0, color);
    const int down = reach(board, cell, 0, 1, color) + reach(board, cell, 0, -1, color);
    return canMatch(color) && (across >= 2 || down >= 2);
}

} // namespace chainfall::cascade
