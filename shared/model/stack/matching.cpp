#include "model/stack/matching.h"

#include <algorithm>

namespace chainfall::stack {
namespace {

Color colorToMatch(const Square& square)
{
    const bool isStill = square.is(Motion::Resting) || square.marks.catchable;
    return isStill && !square.isSlab() && canMatch(square.color) ? square.color : Color::None;
}

} // namespace

CellSet findMatch(const Well& well)
{
    const Area area{{0, 0}, columns, std::min(well.height(), visibleRows)};
    std::array<Color, visibleArea.size()> colors{};
    std::ranges::transform(well.usedSquares().first(area.size()), colors.begin(), colorToMatch);

    CellSet match;
    for (const Cell cell : area) {
        const int index = cell.row * columns + cell.column;
        const auto endsLine = [&](int stride) {
            return colors[index] == colors[index - stride]
                   && colors[index] == colors[index - 2 * stride];
        };
        if (colors[index] == Color::None) {
            continue;
        }
        if (cell.column >= 2 && endsLine(1)) {
            match.insert(cell);
            match.insert(cell.left());
            match.insert(cell.left().left());
        }
        if (cell.row >= 2 && endsLine(columns)) {
            match.insert(cell);
            match.insert(cell.below());
            match.insert(cell.below().below());
        }
    }
    return match;
}

bool startClearing(Well& well, const CellSet& match, const Tempo& tempo)
{
    bool isLink = false;
    for (const Cell cell : well.usedArea()) {
        const Square& square = well.at(cell);
        isLink = isLink
                 || (match.contains(cell) && square.marks.chaining && !square.is(Motion::Hovering));
    }

    const int size = match.size();
    std::uint8_t order = 0;
    for (int row = well.height() - 1; row >= 0; --row) {
        for (const Cell cell : wholeArea.rowAt(row)) {
            if (match.contains(cell)) {
                Square& square = well.at(cell);
                // One more, because this tick's sweep is still to come.
                square.become(Motion::Clearing, tempo.clearTicks(size) + 1);
                square.marks.chaining = isLink;
                square.popOrder = ++order;
                square.matchSize = static_cast<std::uint8_t>(size);
            }
        }
    }
    return isLink;
}

void dropChainMarks(Well& well)
{
    for (const Cell cell : well.usedArea()) {
        Square& square = well.at(cell);
        if (square.marks.chaining && square.is(Motion::Resting)
            && !well.under(cell).is(Motion::Swapping)) {
            square.marks.chaining = false;
        }
    }
}

} // namespace chainfall::stack
