#include "model/cascade/board.h"

#include "model/picture.h"

namespace chainfall::cascade {

void Board::identify(PositionKey& key) const
{
    key.addWhole(std::span(&jelly_, 1));
    for (int row = 0; row < area_.height; ++row) {
        key.addWhole(std::span(&at({0, row}), area_.width));
    }
}

std::vector<std::string> Board::picture() const
{
    return withoutEmptyTop(lettersIn(area_, [this](Cell cell) { return letterOf(colorAt(cell)); }));
}

bool isFloating(const Board& board, Cell cell)
{
    Cell under = cell.below();
    while (board.at(under).isHole()) {
        under = under.below();
    }
    return under.row >= 0 && board.at(cell).isLoose() && board.at(under).isEmpty();
}

Board authoredBoard(const Level& level)
{
    Board board(playAreaOf(level));
    board.jelly() = level.cascade.jelly;
    if (!level.board) {
        return board;
    }
    for (const Cell cell : board.area()) {
        board.at(cell) = tileAt(level, cell);
    }
    return board;
}

void takeBoard(Level& level, const Board& board)
{
    for (const Cell cell : board.area()) {
        setTile(level, cell, board.at(cell));
    }
    level.cascade.jelly = board.jelly();
}

} // namespace chainfall::cascade
