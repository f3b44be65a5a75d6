#include "model/stack/matching.h"

#include "model/stack/lines.h"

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
    return linesUpTo(well.height(), [&](Cell cell) { return colorToMatch(well.at(cell)); });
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
