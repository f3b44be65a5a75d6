#include "model/stack/well.h"

#include "model/picture.h"

#include <algorithm>
#include <utility>

namespace chainfall::stack {

int Slab::rowsAbove() const
{
    return std::clamp<int>(row + height - visibleRows, 0, height);
}

void Well::put(Cell cell, Color color)
{
    CHAINFALL_EXPECT(!at(cell).isSlab());
    at(cell) = {.color = color};
    if (color != Color::None) {
        height_ = std::max(height_, cell.row + 1);
    }
}

Slab& Well::addSlab(Area area, SlabKind kind)
{
    const auto small = [](int value) { return static_cast<std::uint8_t>(value); };
    Slab& slab = slabs_[slabCount_++];
    slab = {small(area.at.column), small(area.at.row), small(area.width), small(area.height), kind};
    slab.firstArea = small(area.size());
    slab.fewestRowsAbove = small(slab.rowsAbove());
    numberSquares(area, slabCount_);
    height_ = std::max(height_, area.topRight().row + 1);
    return slab;
}

bool Well::hasRoomUnder(const Slab& slab) const
{
    for (const Cell cell : slab.area().rowAt(slab.row)) {
        if (!under(cell).isEmpty()) {
            return false;
        }
    }
    return true;
}

void Well::lowerSlab(Slab& slab)
{
    for (const Cell cell : slab.area()) {
        at(cell.below()) = std::exchange(at(cell), {});
    }
    --slab.row;
}

void Well::releaseSlab(Slab& slab)
{
    const int number = at(slab.area().at).slab;
    numberSquares(slab.releasingArea(), 0);
    slab.row += slab.releasing;
    slab.height -= slab.releasing;
    slab.releasing = 0;
    if (slab.height > 0) {
        return;
    }
    // The last slab takes over the free number, so that the list has no holes.
    slab = slabs_[slabCount_ - 1];
    numberSquares(slab.area(), number);
    slabs_[--slabCount_] = {};
}

void Well::shiftUp()
{
    CHAINFALL_EXPECT(height_ < allRows);
    ++height_;
    const std::span<Square> squares = usedSquares();
    std::shift_right(squares.begin(), squares.end(), columns);
    std::fill_n(squares.begin(), columns, Square{});
    for (Slab& slab : slabs()) {
        ++slab.row;
    }
}

void Well::trimHeight()
{
    const auto isUnused = [](const Square& square) {
        return square.isEmpty() && square.is(Motion::Resting);
    };
    while (height_ > 0 && std::ranges::all_of(usedSquares().last(columns), isUnused)) {
        --height_;
    }
}

bool Well::isTopped() const
{
    if (height_ < visibleRows) {
        return false;
    }
    for (const Cell cell : visibleArea.rowAt(visibleRows - 1)) {
        const Square& square = at(cell);
        if (square.isBlock() || (square.isSlab() && slabOf(square).motion != Motion::Falling)) {
            return true;
        }
    }
    return false;
}

bool Well::hasFallingSlab() const
{
    return std::ranges::any_of(slabs(),
                               [](const Slab& slab) { return slab.motion == Motion::Falling; });
}

bool Well::isConsistent() const
{
    int unseenSlabCells = 0;
    for (const Slab& slab : slabs()) {
        unseenSlabCells += slab.area().size();
    }
    for (const Cell cell : wholeArea) {
        const Square& square = at(cell);
        const bool isTimed = !square.is(Motion::Resting) && !square.is(Motion::Falling);
        if ((cell.row >= height_ && square != Square{}) || isTimed != (square.timer > 0)) {
            return false;
        }
        if (square.isEmpty() && !square.is(Motion::Swapping) && square != Square{}) {
            return false;
        }
        if (square.isSlab()
            && (square.slab > slabCount_ || !slabOf(square).area().contains(cell))) {
            return false;
        }
        unseenSlabCells -= square.isSlab() ? 1 : 0;
    }
    return unseenSlabCells == 0;
}

std::vector<std::string> Well::picture() const
{
    const auto letterAt = [this](Cell cell) {
        return at(cell).isSlab() ? slabLetter : letterOf(at(cell).color);
    };
    return withoutEmptyTop(lettersIn(usedArea(), letterAt));
}

void Well::numberSquares(Area area, int slabNumber)
{
    for (const Cell cell : area) {
        at(cell).slab = static_cast<std::uint8_t>(slabNumber);
    }
}

Well authoredWell(const Level& level)
{
    Well well;
    if (level.board) {
        for (const Cell cell : level.board->area()) {
            well.put(cell, level.board->at(cell));
        }
    }
    for (const Garbage& garbage : level.garbage) {
        well.addSlab(garbage.area, garbage.kind);
        for (const Cell cell : garbage.area) {
            well.at(cell).color = garbage.hiddenAt(cell);
        }
    }
    return well;
}

} // namespace chainfall::stack
