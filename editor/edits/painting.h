#pragma once

// Painting one cell. Cells beyond the board stand for what will enter it: under a Stack's floor
// are its waiting rows, and above a Cascade board is each column's feed.

#include "model/level.h"

namespace chainfall::editor {

struct Brush {
    enum class Kind { Block, Pattern, Shiny, Power, Lock, Jelly };

    Kind kind = Kind::Block;
    Color color = Color::Red;
    int pattern = 0;
    chainfall::Power power = chainfall::Power::None;
    int jelly = 0;

    /// What a tile becomes under this brush.
    Tile appliedTo(Tile tile) const;
    bool suits(RuleSet rules) const
    {
        return rules == RuleSet::Cascade || (kind == Kind::Block && !isPiece(color));
    }

    bool operator==(const Brush&) const = default;
};

/// Off centre, the last column is left out, for pictures that are one column narrower.
enum class Symmetry { None, Centered, OffCenter };

/// The line that strokes are mirrored in, in columns from the left edge.
std::optional<double> axisOf(const Level& level, Symmetry symmetry);
/// The cell, and its mirror image if that is another cell of the canvas.
std::vector<Cell> cellAndImage(const Level& level, Cell cell, Symmetry symmetry);

/// The cells that can be painted: the board, what waits to enter it, and one row more of that.
Area canvasAreaOf(const Level& level);

/// The colour that is shown in a cell of the canvas, hidden and waiting blocks included.
Color colorShownAt(const Level& level, Cell cell);

/// On a slab, it paints what the slab hides. The rest of a random Cascade board stays random.
void paint(Level& level, Cell cell, const Brush& brush);
/// On a slab, it removes the slab.
void erase(Level& level, Cell cell);
/// Takes off only the jelly, lock or power, if that is what the brush paints.
void eraseWith(Level& level, Cell cell, const Brush& brush);

/// Paints all the cells of the board that are like this one and connected to it. Empty cells are
/// filled like a vessel, no higher than this row. A slab is filled with hidden blocks.
void fill(Level& level, Cell cell, const Brush& brush);

/// Pushes the column up from this cell, with any slabs on it, and paints the gap.
bool insertInColumn(Level& level, Cell cell, const Brush& brush);

/// For rows that have a block in every cell. New rows begin as stones.
void paintFullRows(Grid& rows, Cell cell, Color color);
/// Leaves a stone, and drops rows of stones from the end.
void eraseInFullRows(Grid& rows, Cell cell);

} // namespace chainfall::editor
