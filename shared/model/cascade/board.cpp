#include "model/cascade/board.h"

namespace chainfall::cascade {

std::vector<std::string> Board::picture() const
{
    std::vector<std::string> rows;
    for (int row = area_.height - 1; row >= 0; --row) {
        std::string letters;
        for (const Cell cell : area_.rowAt(row)) {
            letters += letterOf(colorAt(cell));
        }
        if (!rows.empty() || letters != std::string(area_.width, letterOf(Color::None))) {
            rows.push_back(std::move(letters));
        }
    }
    return rows;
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
