#pragma once

// The way by which a falling tile comes to its cell. `Tile::slides` has a digit in base 3 for each
// row, which says from which side the tile slid into that row, if it did.

#include "model/cell.h"
#include "model/tile.h"

namespace chainfall::cascade {

/// The rows that a tile can slide into: all but the top one of the tallest board.
inline constexpr std::array<std::uint16_t, 9> slideDigits{1, 3, 9, 27, 81, 243, 729, 2187, 6561};

inline void noteSlide(Tile& tile, Cell from, Cell to)
{
    ++tile.fell;
    tile.slides += slideDigits[to.row] * (from.column < to.column ? 1 : 2);
}

/// Where the tile was one row earlier, on its way through a cell.
inline Cell stepBack(const Tile& tile, Cell cell)
{
    constexpr std::array columns{0, -1, 1};
    const bool canSlide = cell.row < std::ssize(slideDigits);
    return {cell.column + (canSlide ? columns[tile.slides / slideDigits[cell.row] % 3] : 0),
            cell.row + 1};
}

/// Where the tile that has fallen into a cell set out. A new one comes from above the board.
inline Cell originOf(const Tile& tile, Cell cell)
{
    for (int row = 0; row < tile.fell; ++row) {
        cell = stepBack(tile, cell);
    }
    return cell;
}

} // namespace chainfall::cascade
