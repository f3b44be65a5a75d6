#pragma once

#include "model/contract.h"
#include "model/level.h"
#include "model/position_key.h"

#include <array>

namespace chainfall::cascade {

using chainfall::Tile;

/// A Cascade board: a layer of places, and the tiles on them. Cells up to two beyond its edges can
/// be read, and are empty, so that looking along a line needs no test for the edge.
class Board {
public:
    /// Every cell of the area exists, and is empty.
    explicit Board(Area area);
    /// The level's places, with no tiles.
    explicit Board(const Level& level);

    const Area& area() const { return area_; }
    Place place(Cell cell) const { return places_.at(cell); }
    const Tile& at(Cell cell) const { return tiles_[indexOf(cell)]; }
    Color colorAt(Cell cell) const { return at(cell).color; }
    Tile& at(Cell cell)
    {
        CHAINFALL_EXPECT(area_.contains(cell));
        return tiles_[indexOf(cell)];
    }
    void swap(Swap cells) { std::swap(at(cells.first), at(cells.second)); }

    std::vector<std::string> picture() const;
    /// Adds every place and every tile, whole.
    void identify(PositionKey& key) const;
    bool operator==(const Board&) const = default;

private:
    static constexpr int margin = 2;
    static constexpr int side = CascadeOptions::longestSide + 2 * margin;

    static int indexOf(Cell cell) { return (cell.row + margin) * side + cell.column + margin; }

    Area area_;
    CellLayer<Place> places_;
    std::array<Tile, std::size_t{side} * side> tiles_{};
};

/// Whether a tile in this cell has nothing to rest on.
bool isFloating(const Board& board, Cell cell);

/// The places and tiles that a level describes.
Board authoredBoard(const Level& level);

} // namespace chainfall::cascade
