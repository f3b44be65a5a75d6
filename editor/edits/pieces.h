#pragma once

// Things taken off a board, and put back elsewhere. Moving, pasting, mirroring and resizing are
// all done this way, so that a tile keeps its pattern and a slab keeps what it hides.

#include "model/level.h"

namespace chainfall::editor {

/// A tile, the cell that it is in, and the jelly under it.
struct Block : Tile {
    Block() = default;
    Block(Cell at, Tile tile) : Tile(tile), cell(at) { }
    Block(Cell at, Color ofColor = Color::None, int ofPattern = 0, bool isShiny = false)
        : Block(at, Tile{ofColor, static_cast<std::uint8_t>(ofPattern), isShiny})
    {
    }

    Cell cell;
    int jelly = 0;
};

Block blockAt(const Level& level, Cell cell);
/// A random board becomes an authored one; under Cascade, one of random tiles. The cell must be
/// free of slabs.
void setBlock(Level& level, const Block& block);

struct Pieces {
    std::vector<Block> blocks;
    std::vector<Garbage> slabs;

    Pieces movedBy(int columns, int rows) const;
    /// Left for right, within the columns of `area`.
    Pieces mirroredIn(Area area) const;
};

/// The blocks and the jelly in an area, and the slabs that lie wholly in it.
Pieces piecesIn(const Level& level, Area area);
/// Like piecesIn(), and takes them off the board.
Pieces lift(Level& level, Area area);

/// Puts pieces down in place of any blocks that are there. If one would be outside the board or
/// on a slab, or is not of the level's rules, nothing changes and the result is false.
bool put(Level& level, const Pieces& pieces);
/// Puts down those of the pieces that fit.
void putWhatFits(Level& level, const Pieces& pieces);

/// Lifts an area's pieces and puts them elsewhere, or changes nothing and returns false.
bool moveArea(Level& level, Area area, int columns, int rows);

/// The nearest area of the same size that lies on the board. It must be no larger than the board.
Area keptOnBoard(const Level& level, Area area);

/// Whether a slab could cover an area, if the slab numbered `except` were not there.
bool hasRoomForSlab(const Level& level, Area area, std::optional<int> except = {});

/// Gives a slab another size. Hidden blocks keep their cells on the board, and new cells hide
/// stones.
bool resizeSlab(Level& level, int index, Area area);
bool moveSlab(Level& level, int index, Cell to);

} // namespace chainfall::editor
