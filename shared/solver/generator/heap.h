#pragma once

#include "model/stack/well.h"

namespace chainfall::solver::generator {

/// A Stack board under construction, with slabs anywhere in it. Like a `Sketch`, it knows no rule
/// of timing. After a change that fails, it is of no more use.
class Heap {
public:
    explicit Heap(int rows) : area_{{0, 0}, stack::columns, rows} { }

    const Area& area() const { return area_; }
    const std::vector<Garbage>& slabs() const { return slabs_; }
    Color at(Cell cell) const
    {
        return area_.contains(cell) ? blocks_[placeOf(cell)] : Color::None;
    }
    bool isFree(Cell cell) const { return at(cell) == Color::None && !slabAt(cell); }
    std::optional<int> slabAt(Cell cell) const;
    /// The row above all that is in a column.
    int heightAt(int column) const;

    /// Pushes up whatever is in the way. It fails over a hole, and when something has no room.
    [[nodiscard]] bool insert(Cell cell, Color color);
    /// Takes a block out, and lets the rest fall.
    Color take(Cell cell);
    void swap(Swap cells)
    {
        std::swap(blocks_[placeOf(cells.first)], blocks_[placeOf(cells.second)]);
    }
    /// A new slab in one row takes in a block from each of its columns, as if it had released them.
    [[nodiscard]] bool encase(Area row, SlabKind kind);
    /// The same for one more row under a slab.
    [[nodiscard]] bool deepen(int slab);

    /// The blocks that are in lines of three or more.
    CellSet runs() const;
    /// The empty columns between those that hold something.
    int gaps() const;
    void drawOn(Level& level) const;

    bool operator==(const Heap&) const = default;

private:
    static int placeOf(Cell cell) { return cell.row * stack::columns + cell.column; }
    bool isHeldUp(Area piece) const;
    bool makeRoom(Cell cell);
    bool takeInto(Grid& hides, Area row);
    void letFall();

    Area area_;
    std::array<Color, stack::visibleArea.size()> blocks_{};
    std::vector<Garbage> slabs_;
};

} // namespace chainfall::solver::generator
