#pragma once

#include "model/cell.h"

namespace chainfall {

/// A value for each visible cell of a board. Any other cell reads as the default.
template <typename Value>
class CellLayer {
public:
    Value at(Cell cell) const
    {
        return CellSet::bounds.contains(cell) ? values_[indexOf(cell)] : Value{};
    }
    void set(Cell cell, Value value) { values_.at(indexOf(cell)) = value; }

    bool operator==(const CellLayer&) const = default;

private:
    static int indexOf(Cell cell) { return cell.row * CellSet::bounds.width + cell.column; }

    std::array<Value, CellSet::bounds.size()> values_{};
};

} // namespace chainfall
