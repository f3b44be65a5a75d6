#include "solver/generator/heap.h"

#include "model/stack/lines.h"

#include <utility>

namespace chainfall::solver::generator {

std::optional<int> Heap::slabAt(Cell cell) const
{
    for (int index = 0; index < std::ssize(slabs_); ++index) {
        if (slabs_[index].area.contains(cell)) {
            return index;
        }
    }
    return std::nullopt;
}

int Heap::heightAt(int column) const
{
    int height = area_.height;
    while (height > 0 && isFree({column, height - 1})) {
        --height;
    }
    return height;
}

bool Heap::isHeldUp(Area piece) const
{
    for (const Cell cell : piece.rowAt(piece.at.row - 1)) {
        if (cell.row < 0 || !isFree(cell)) {
            return true;
        }
    }
    return false;
}

bool Heap::makeRoom(Cell cell)
{
    if (!area_.contains(cell) || isFree(cell)) {
        return area_.contains(cell);
    }
    const std::optional<int> slab = slabAt(cell);
    const Area piece = slab ? slabs_[*slab].area : Area{cell};
    for (const Cell over : piece.rowAt(piece.topRight().row + 1)) {
        if (piece.at.row != cell.row || !makeRoom(over)) {
            return false;
        }
    }
    if (slab) {
        slabs_[*slab].area = piece.movedBy(0, 1);
    } else {
        swap({cell, cell.above()});
    }
    return true;
}

bool Heap::insert(Cell cell, Color color)
{
    if (!isHeldUp({cell}) || !makeRoom(cell)) {
        return false;
    }
    blocks_[placeOf(cell)] = color;
    return true;
}

Color Heap::take(Cell cell)
{
    const Color color = std::exchange(blocks_[placeOf(cell)], Color::None);
    letFall();
    return color;
}

void Heap::letFall()
{
    for (bool hasFallen = true; std::exchange(hasFallen, false);) {
        for (const Cell cell : area_) {
            if (at(cell) != Color::None && !isHeldUp({cell})) {
                swap({cell.below(), cell});
                hasFallen = true;
            }
        }
        for (Garbage& slab : slabs_) {
            if (!isHeldUp(slab.area)) {
                slab.area = slab.area.movedBy(0, -1);
                hasFallen = true;
            }
        }
    }
}

/// Fills the lowest row of `hides` with the blocks in the row or, where it has none, under it.
bool Heap::takeInto(Grid& hides, Area row)
{
    if (!area_.contains(row)) {
        return false;
    }
    for (const Cell cell : row) {
        Cell block = cell;
        while (block.row > 0 && isFree(block)) {
            block = block.below();
        }
        if (at(block) == Color::None) {
            return false;
        }
        hides.set(row.offsetOf(cell), std::exchange(blocks_[placeOf(block)], Color::None));
    }
    return true;
}

bool Heap::encase(Area row, SlabKind kind)
{
    Grid hides(row.width);
    if (!takeInto(hides, row)) {
        return false;
    }
    slabs_.push_back({row, kind, hides});
    letFall();
    return true;
}

bool Heap::deepen(int slab)
{
    Garbage& garbage = slabs_[slab];
    Grid hides(garbage.area.width);
    if (!takeInto(hides, garbage.area.rowAt(garbage.area.at.row - 1))) {
        return false;
    }
    for (const Cell cell : garbage.hides.area()) {
        hides.set(cell.above(), garbage.hides.at(cell));
    }
    garbage.hides = hides;
    garbage.area = Area::spanning(garbage.area.at.below(), garbage.area.topRight());
    letFall();
    return true;
}

CellSet Heap::runs() const
{
    return stack::linesUpTo(area_.height, [this](Cell cell) {
        const Color color = blocks_[placeOf(cell)];
        return canMatch(color) ? color : Color::None;
    });
}

int Heap::gaps() const
{
    std::string outline;
    for (int column = 0; column < area_.width; ++column) {
        outline += heightAt(column) > 0 ? '#' : ' ';
    }
    outline.erase(outline.find_last_not_of(' ') + 1).erase(0, outline.find('#'));
    return static_cast<int>(std::ranges::count(outline, ' '));
}

void Heap::drawOn(Level& level) const
{
    level.board = Grid(area_.width);
    for (const Cell cell : area_) {
        level.board->set(cell, at(cell));
    }
    level.garbage = slabs_;
}

} // namespace chainfall::solver::generator
