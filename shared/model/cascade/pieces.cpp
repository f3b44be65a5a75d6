#include "model/cascade/pieces.h"

#include <algorithm>

namespace chainfall::cascade {

std::optional<Cell> floorOf(const Board& board, int column)
{
    Cell cell{column, 0};
    while (board.at(cell).isHole()) {
        cell = cell.above();
    }
    return board.area().contains(cell) ? std::optional(cell) : std::nullopt;
}

CellSet acornsOnFloor(const Board& board)
{
    CellSet acorns;
    for (int column = 0; column < board.area().width; ++column) {
        if (const auto floor = floorOf(board, column);
            floor && board.colorAt(*floor) == Color::Acorn) {
            acorns.insert(*floor);
        }
    }
    return acorns;
}

std::optional<Cell> nextIvyCell(const Board& board)
{
    const auto isIvy = [&](Cell cell) { return board.colorAt(cell) == Color::Ivy; };
    for (const Cell cell : board.area()) {
        const Tile& tile = board.at(cell);
        if (canMatch(tile.color) && tile.isLoose() && !tile.hasPower()
            && std::ranges::any_of(cell.neighbors(), isIvy)) {
            return cell;
        }
    }
    return std::nullopt;
}

Remains remainsOn(const Board& board)
{
    Remains remains{.jelly = board.jelly().cells().size()};
    for (const Cell cell : board.area()) {
        const Tile& tile = board.at(cell);
        remains.crates += isCrate(tile.color) ? 1 : 0;
        remains.ivy += tile.color == Color::Ivy ? 1 : 0;
        remains.locks += tile.locked ? 1 : 0;
    }
    return remains;
}

} // namespace chainfall::cascade
