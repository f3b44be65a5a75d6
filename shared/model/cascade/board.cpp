#include "model/cascade/board.h"

#include "model/picture.h"

namespace chainfall::cascade {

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
    Board board(playAreaOf(level));
    if (!level.board) {
        return board;
    }
    for (const Cell cell : board.area()) {
        const auto pattern = static_cast<std::uint8_t>(level.cascade.patterns.at(cell));
        board.at(cell) = {level.board->at(cell), pattern, level.cascade.shiny.contains(cell)};
    }
    return board;
}

} // namespace chainfall::cascade
