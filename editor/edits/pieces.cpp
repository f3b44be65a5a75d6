#include "editor/edits/pieces.h"

#include <algorithm>

namespace chainfall::editor {
namespace {

bool isFreeOfSlabs(const Level& level, Area area, std::optional<int> except = {})
{
    for (int index = 0; index < std::ssize(level.garbage); ++index) {
        if (index != except && level.garbage[index].area.overlaps(area)) {
            return false;
        }
    }
    return authoringAreaOf(level).contains(area);
}

Garbage mirrored(Garbage slab, int columnSum)
{
    slab.hides = slab.hides.mirrored();
    slab.area.at.column = columnSum - slab.area.topRight().column;
    return slab;
}

} // namespace

Block blockAt(const Level& level, Cell cell)
{
    Block block(cell, tileAt(level, cell));
    block.jelly = level.cascade.jelly.at(cell);
    if (!level.board && (block.locked || block.jelly > 0)) {
        block.color = Color::Random;
    }
    return block;
}

void setBlock(Level& level, const Block& block)
{
    spellOutRandomBoard(level);
    if (level.rules == RuleSet::Cascade) {
        level.cascade.jelly.set(block.cell, block.jelly);
    }
    setTile(level, block.cell, block);
}

Pieces Pieces::movedBy(int columns, int rows) const
{
    Pieces moved = *this;
    for (Block& block : moved.blocks) {
        block.cell = {block.cell.column + columns, block.cell.row + rows};
    }
    for (Garbage& slab : moved.slabs) {
        slab.area = slab.area.movedBy(columns, rows);
    }
    return moved;
}

Pieces Pieces::mirroredIn(Area area) const
{
    const int columnSum = area.at.column + area.topRight().column;
    Pieces flipped = *this;
    for (Block& block : flipped.blocks) {
        block.cell.column = columnSum - block.cell.column;
    }
    for (Garbage& slab : flipped.slabs) {
        slab = mirrored(slab, columnSum);
    }
    return flipped;
}

Pieces piecesIn(const Level& level, Area area)
{
    Pieces pieces;
    for (const Cell cell : area) {
        if (const Block block = blockAt(level, cell); !block.isEmpty() || block.jelly > 0) {
            pieces.blocks.push_back(block);
        }
    }
    std::ranges::copy_if(level.garbage, std::back_inserter(pieces.slabs),
                         [&](const Garbage& slab) { return area.contains(slab.area); });
    return pieces;
}

Pieces lift(Level& level, Area area)
{
    if (!piecesIn(level, area).blocks.empty()) {
        spellOutRandomBoard(level);
    }
    Pieces pieces = piecesIn(level, area);
    for (const Block& block : pieces.blocks) {
        setBlock(level, {block.cell});
    }
    std::erase_if(level.garbage, [&](const Garbage& slab) { return area.contains(slab.area); });
    return pieces;
}

bool put(Level& level, const Pieces& pieces)
{
    const auto blockFits = [&](const Block& block) {
        return isFreeOfSlabs(level, {block.cell})
               && (level.rules == RuleSet::Cascade || !isPiece(block.color));
    };
    const auto slabFits = [&](const Garbage& slab) {
        return level.rules == RuleSet::Stack && isFreeOfSlabs(level, slab.area);
    };
    if (!std::ranges::all_of(pieces.blocks, blockFits)
        || !std::ranges::all_of(pieces.slabs, slabFits)) {
        return false;
    }
    for (const Block& block : pieces.blocks) {
        setBlock(level, block);
    }
    for (const Garbage& slab : pieces.slabs) {
        for (const Cell cell : slab.area) {
            setBlock(level, {cell});
        }
        level.garbage.push_back(slab);
    }
    return true;
}

void putWhatFits(Level& level, const Pieces& pieces)
{
    for (const Block& block : pieces.blocks) {
        put(level, {{block}, {}});
    }
    for (const Garbage& slab : pieces.slabs) {
        put(level, {{}, {slab}});
    }
}

bool moveArea(Level& level, Area area, int columns, int rows)
{
    if (columns == 0 && rows == 0) {
        return true;
    }
    Level moved = level;
    if (!put(moved, lift(moved, area).movedBy(columns, rows))) {
        return false;
    }
    level = std::move(moved);
    return true;
}

Area keptOnBoard(const Level& level, Area area)
{
    const Area board = authoringAreaOf(level);
    const Area corners{{0, 0}, board.width - area.width + 1, board.height - area.height + 1};
    area.at = corners.nearestTo(area.at);
    return area;
}

bool hasRoomForSlab(const Level& level, Area area, std::optional<int> except)
{
    return level.rules == RuleSet::Stack && isFreeOfSlabs(level, area, except)
           && piecesIn(level, area).blocks.empty();
}

bool resizeSlab(Level& level, int index, Area area)
{
    if (area.width < 1 || area.height < 1 || !hasRoomForSlab(level, area, index)) {
        return false;
    }
    Garbage& slab = level.garbage[index];
    if (!slab.hides.empty()) {
        Grid hides(area.width);
        for (const Cell cell : area) {
            hides.set(area.offsetOf(cell),
                      slab.area.contains(cell) ? slab.hiddenAt(cell) : Color::Stone);
        }
        slab.hides = std::move(hides);
    }
    slab.area = area;
    return true;
}

bool moveSlab(Level& level, int index, Cell to)
{
    Area& area = level.garbage[index].area;
    if (!hasRoomForSlab(level, {to, area.width, area.height}, index)) {
        return false;
    }
    area.at = to;
    return true;
}

} // namespace chainfall::editor
