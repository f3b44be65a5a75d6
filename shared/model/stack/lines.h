#pragma once

#include "model/stack/well.h"

#include <algorithm>

namespace chainfall::stack {

/// The cells of the lowest `height` rows that are in a line of three or more, as far as they are
/// visible. `colorAt` gives none for a cell that cannot match.
template <typename ColorAt>
CellSet linesUpTo(int height, ColorAt colorAt)
{
    std::array<Color, visibleArea.size()> colors{};
    CellSet lines;
    int index = 0;
    for (const Cell cell : Area{{0, 0}, columns, std::min(height, visibleRows)}) {
        const Color color = colorAt(cell);
        const auto endsLine = [&](int stride) {
            return color != Color::None && color == colors[index - stride]
                   && color == colors[index - 2 * stride];
        };
        if (cell.column >= 2 && endsLine(1)) {
            lines.insertAll({cell.left().left(), shortestLine, 1});
        }
        if (cell.row >= 2 && endsLine(columns)) {
            lines.insertAll({cell.below().below(), 1, shortestLine});
        }
        colors[index++] = color;
    }
    return lines;
}

} // namespace chainfall::stack
