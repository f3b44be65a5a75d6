// What the Cascade rules tell a search about a position.

#include "model/cascade/pieces.h"
#include "model/cascade/rules.h"

#include <span>

namespace chainfall::cascade {

Stock Rules::stock(const Level& level) const
{
    Stock stock;
    stock.isEndless = level.fill == Fill::Random || level.cascade.makePowers;
    stock.onlyLinesClear = !stock.isEndless && onlyRunsClear(board_, level.cascade);
    for (const Cell cell : board_.area()) {
        ++stock.onBoard[board_.colorAt(cell)];
        stock.needsNoRun = stock.needsNoRun || board_.at(cell).hasPower();
    }
    for (int column = 0; column < board_.area().width; ++column) {
        const std::span<const Color> feed = level.cascade.feed[column];
        for (const Color color : feed.subspan(supply_.fed(column))) {
            ++stock.toCome[color];
        }
    }
    stock.needsNoRun = stock.needsNoRun || stock.total(Color::Acorn) + stock.total(Color::Ivy) > 0;
    return stock;
}

/// Even a swap of like tiles sets off a pair, and lets ivy grow.
bool Rules::areAlike(Swap swap) const
{
    const Tile& tile = board_.at(swap.first);
    return tile == board_.at(swap.second) && !tile.hasPower()
           && (atStart_.ivy == 0 || !nextIvyCell(board_));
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
