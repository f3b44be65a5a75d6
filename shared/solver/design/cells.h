#pragma once

// A level as one picture, in which the cells of a slab show what it hides.

#include "model/level.h"

namespace chainfall::solver::design {

Color colorIn(const Level& level, Cell cell);
/// A slab takes only a colour, and only if it hides blocks of its own. A tile keeps its pattern.
void setColorIn(Level& level, Cell cell, Color color);

/// The blocks and stones outside slabs. Cascade's pieces are not among them.
std::vector<Cell> blocksOf(const Level& level);
CellSet cellsThatDiffer(const Level& one, const Level& other);
/// Those that can match, hidden and fed ones included.
std::vector<Color> colorsOf(const Level& level);

/// How many blocks have the colour of their mirror image, about the middle of the picture.
int symmetryOf(const Level& level);

/// Whether a cell has a piece, a power or a lock, which no suggestion may take away.
bool hasPieceAt(const Level& level, Cell cell);

/// Whether a block could fall into it.
bool isVacant(const Level& level, Cell cell);
/// Drops the blocks that float. Slabs stay where they are.
void dropBlocks(Level& level);
bool startsAtRest(const Level& level);

} // namespace chainfall::solver::design
