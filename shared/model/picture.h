#pragma once

// Boards in the letters of the file format.

#include "model/cell.h"
#include "model/color.h"

#include <algorithm>
#include <string>
#include <vector>

namespace chainfall {

/// A letter for each cell of an area, top row first.
template <typename LetterAt>
std::vector<std::string> lettersIn(Area area, LetterAt letterAt)
{
    std::vector<std::string> rows(area.height);
    for (const Cell cell : area) {
        rows[area.topRight().row - cell.row] += letterAt(cell);
    }
    return rows;
}

inline std::vector<std::string> withoutEmptyTop(std::vector<std::string> rows)
{
    const auto holdsAnything = [](const std::string& row) {
        return row.find_first_not_of(letterOf(Color::None)) != std::string::npos;
    };
    rows.erase(rows.begin(), std::ranges::find_if(rows, holdsAnything));
    return rows;
}

} // namespace chainfall
