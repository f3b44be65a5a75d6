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

/// The same for values from 0 to 3, in a quarter of the room.
template <typename Value>
class SmallLayer {
public:
    Value at(Cell cell) const
    {
        return static_cast<Value>((ones_.contains(cell) ? 1 : 0) + (twos_.contains(cell) ? 2 : 0));
    }
    void set(Cell cell, Value value)
    {
        ones_.set(cell, (static_cast<int>(value) & 1) != 0);
        twos_.set(cell, (static_cast<int>(value) & 2) != 0);
    }
    /// Those whose value is not 0.
    CellSet cells() const { return ones_ | twos_; }

    bool operator==(const SmallLayer&) const = default;

private:
    CellSet ones_;
    CellSet twos_;
};

} // namespace chainfall
