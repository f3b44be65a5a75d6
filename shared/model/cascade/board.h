#pragma once

#include "model/contract.h"
#include "model/level.h"

#include <array>

namespace chainfall::cascade {

struct Tile {
    Color color = Color::None;
    std::uint8_t pattern = 0; ///< Worth more, and plays no part in matching.
    bool shiny = false;
    std::uint8_t fell = 0; ///< While tiles fall: from how many rows higher this one comes.

    bool isEmpty() const { return color == Color::None; }
    bool operator==(const Tile&) const = default;
};

/// The tiles of a Cascade board. Cells up to two beyond its edges can be read, and are empty,
/// so that looking along a line needs no test for the edge.
class Board {
public:
    explicit Board(Area area) : area_(area) { }

    const Area& area() const { return area_; }
    const Tile& at(Cell cell) const { return tiles_[placeOf(cell)]; }
    Color colorAt(Cell cell) const { return at(cell).color; }
    Tile& at(Cell cell)
    {
        CHAINFALL_EXPECT(area_.contains(cell));
        return tiles_[placeOf(cell)];
    }
    void swap(Swap cells) { std::swap(at(cells.first), at(cells.second)); }

    std::vector<std::string> picture() const;
    bool operator==(const Board&) const = default;

private:
    static constexpr int margin = 2;
    static constexpr int side = CascadeOptions::longestSide + 2 * margin;

    static int placeOf(Cell cell) { return (cell.row + margin) * side + cell.column + margin; }

    Area area_;
    std::array<Tile, std::size_t{side} * side> tiles_{};
};

/// Whether a tile in this cell has nothing to rest on.
bool isFloating(const Board& board, Cell cell);

/// The tiles that a level's board, patterns and shiny cells describe.
Board authoredBoard(const Level& level);

} // namespace chainfall::cascade
