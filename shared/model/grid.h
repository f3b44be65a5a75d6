#pragma once

#include "model/cell.h"
#include "model/color.h"

#include <vector>

namespace chainfall {

/// Authored rows of blocks. It is as tall as its highest block, and empty everywhere else.
class Grid {
public:
    Grid() = default;
    explicit Grid(int width) : width_(width) { }

    int width() const { return width_; }
    int height() const { return static_cast<int>(cells_.size()) / width_; }
    Area area() const { return {{0, 0}, width_, height()}; }
    bool empty() const { return cells_.empty(); }

    Color at(Cell cell) const
    {
        return area().contains(cell) ? cells_[cell.row * width_ + cell.column] : Color::None;
    }
    void set(Cell cell, Color color);
    int count(Color color) const;
    bool hasPiece() const;
    /// Left for right.
    Grid mirrored() const;

    bool operator==(const Grid& other) const
    {
        return cells_ == other.cells_ && (empty() || width_ == other.width_);
    }

private:
    void dropEmptyTopRows();

    int width_ = 6;
    std::vector<Color> cells_;
};

} // namespace chainfall
