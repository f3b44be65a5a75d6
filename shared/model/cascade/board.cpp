#include "model/cascade/board.h"

#include "model/picture.h"

namespace chainfall::cascade {

Board::Board(Area area) : area_(area)
{
    for (const Cell cell : area_) {
        places_.set(cell, {.exists = true});
    }
}

Board::Board(const Level& level) : area_(playAreaOf(level))
{
    for (const Cell cell : area_) {
        places_.set(cell, placeAt(level, cell));
    }
}

void Board::identify(PositionKey& key) const
{
    key.addWhole(std::span(&places_, 1));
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
    return cell.row > 0 && !board.at(cell).isEmpty() && board.at(cell.below()).isEmpty();
}

Board authoredBoard(const Level& level)
{
    Board board(level);
    if (!level.board) {
        return board;
    }
    for (const Cell cell : board.area()) {
        board.at(cell) = tileAt(level, cell);
    }
    return board;
}

} // namespace chainfall::cascade
