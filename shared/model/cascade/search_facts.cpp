// What the Cascade rules tell a search about a position.

#include "model/cascade/rules.h"
#include "model/cascade/runs.h"

#include <span>

namespace chainfall::cascade {

Stock Rules::stock(const Level& level) const
{
    Stock stock;
    stock.isEndless = level.fill == Fill::Random;
    stock.onlyLinesClear = !stock.isEndless && onlyRunsClear(board_, level.cascade);
    for (const Cell cell : board_.area()) {
        ++stock.onBoard[board_.colorAt(cell)];
    }
    for (int column = 0; column < board_.area().width; ++column) {
        const std::span<const Color> feed = level.cascade.feed[column];
        for (const Color color : feed.subspan(supply_.fed(column))) {
            ++stock.toCome[color];
        }
    }
    return stock;
}

std::vector<Cell> Rules::cellsWith(Color color) const
{
    std::vector<Cell> cells;
    for (const Cell cell : board_.area()) {
        if (board_.colorAt(cell) == color) {
            cells.push_back(cell);
        }
    }
    return cells;
}

void Rules::identify(PositionKey& key) const
{
    board_.identify(key);
    supply_.identify(key);
}

} // namespace chainfall::cascade
