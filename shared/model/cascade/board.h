#pragma once

#include "model/contract.h"
#include "model/level.h"
#include "model/position_key.h"

#include <array>

namespace chainfall::cascade {

using chainfall::Tile;

/// A Cascade board: its tiles, and the jelly under them. Cells up to two beyond its edges can be
/// read, and are empty, so that looking along a line needs no test for the edge.
class Board {
public:
    /// Every cell of the area exists, and is empty.
    explicit Board(Area area) : area_(area) { }

    const Area& area() const { return area_; }
    bool exists(Cell cell) const { return area_.contains(cell) && !at(cell).isHole(); }
    const JellyLayer& jelly() const { return jelly_; }
    JellyLayer& jelly() { return jelly_; }
    const Tile& at(Cell cell) const { return tiles_[indexOf(cell)]; }
    Color colorAt(Cell cell) const { return at(cell).color; }
    Tile& at(Cell cell)
    {
        CHAINFALL_EXPECT(area_.contains(cell));
        return tiles_[indexOf(cell)];
    }
    void swap(Swap cells) { std::swap(at(cells.first), at(cells.second)); }

    template <typename Test>
    CellSet tilesWhere(Test isWanted) const
    {
        return cellsWhere(area_, [&](Cell cell) { return isWanted(at(cell)); });
    }
    CellSet cellsOf(Color color) const
    {
        return tilesWhere([color](const Tile& tile) { return tile.color == color; });
    }

    std::vector<std::string> picture() const;
    /// Adds the jelly and every tile, whole.
    void identify(PositionKey& key) const;
    bool operator==(const Board&) const = default;

private:
    static constexpr int margin = 2;
    static constexpr int side = CascadeOptions::longestSide + 2 * margin;

    static int indexOf(Cell cell) { return (cell.row + margin) * side + cell.column + margin; }

    Area area_;
    JellyLayer jelly_;
    std::array<Tile, std::size_t{side} * side> tiles_{};
};

/// Whether a tile in this cell has nothing to rest on.
bool isFloating(const Board& board, Cell cell);

/// The tiles and the jelly that a level describes. Random tiles are not yet drawn.
Board authoredBoard(const Level& level);
/// The other way: it makes a board of the same size the level's own.
void takeBoard(Level& level, const Board& board);

} // namespace chainfall::cascade
