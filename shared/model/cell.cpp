#include "model/cell.h"

#include <algorithm>
#include <charconv>

namespace chainfall {

std::string nameOf(Cell cell)
{
    return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

std::optional<Cell> cellNamed(std::string_view name)
{
    if (name.size() < 2 || name.size() > 3) {
        return std::nullopt;
    }
    const char letter = name.front();
    const int column = letter >= 'a' ? letter - 'a' : letter - 'A';
    const char* end = name.data() + name.size();
    int row = 0;
    const auto parsed = std::from_chars(name.data() + 1, end, row);
    if (column < 0 || column > 'z' - 'a' || parsed.ptr != end || row < 1) {
        return std::nullopt;
    }
    return Cell{column, row - 1};
}

Area Area::spanning(Cell first, Cell second)
{
    const Cell corner{std::min(first.column, second.column), std::min(first.row, second.row)};
    return {corner, std::abs(first.column - second.column) + 1,
            std::abs(first.row - second.row) + 1};
}

bool Area::overlaps(const Area& other) const
{
    const bool sharesColumn =
        at.column <= other.topRight().column && other.at.column <= topRight().column;
    const bool sharesRow = at.row <= other.topRight().row && other.at.row <= topRight().row;
    return sharesColumn && sharesRow;
}

Cell Area::nearestTo(Cell cell) const
{
    return {std::clamp(cell.column, at.column, topRight().column),
            std::clamp(cell.row, at.row, topRight().row)};
}

} // namespace chainfall
