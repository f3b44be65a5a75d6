#include "model/grid.h"

#include "model/contract.h"

#include <algorithm>

namespace chainfall {

void Grid::set(Cell cell, Color color)
{
    CHAINFALL_EXPECT(cell.column >= 0 && cell.column < width_ && cell.row >= 0);
    if (at(cell) == color) {
        return;
    }
    if (cell.row >= height()) {
        cells_.resize(static_cast<std::size_t>(cell.row + 1) * width_);
    }
    cells_[cell.row * width_ + cell.column] = color;
    dropEmptyTopRows();
}

int Grid::count(Color color) const
{
    return static_cast<int>(std::ranges::count(cells_, color));
}

bool Grid::hasPiece() const
{
    return std::ranges::any_of(cells_, isPiece);
}

Grid Grid::mirrored() const
{
    Grid flipped = *this;
    for (auto row = flipped.cells_.begin(); row != flipped.cells_.end(); row += width_) {
        std::reverse(row, row + width_);
    }
    return flipped;
}

void Grid::dropEmptyTopRows()
{
    while (!cells_.empty()
           && std::count(cells_.end() - width_, cells_.end(), Color::None) == width_) {
        cells_.resize(cells_.size() - width_);
    }
}

} // namespace chainfall
