#include "model/stack/swapping.h"

#include "model/stack/tempo.h"

#include <utility>

namespace chainfall::stack {
namespace {

bool isFreeToSwap(const Well& well, Cell cell)
{
    const Square& square = well.at(cell);
    const bool isHeld =
        square.is(Motion::Hovering) || square.is(Motion::Clearing) || square.marks.committed;
    return !square.isSlab() && !isHeld && !well.at(cell.above()).is(Motion::Hovering);
}

/// Whether a block is on its way into a gap between this cell and the one to its right.
bool isCrossingIntoGap(const Well& well, Cell left)
{
    if (!visibleArea.contains(left)) {
        return false;
    }
    const Square& one = well.at(left);
    const Square& other = well.at(left.right());
    return one.is(Motion::Swapping) && other.is(Motion::Swapping)
           && one.isEmpty() != other.isEmpty();
}

/// A swap that will make something fall cannot be taken back.
bool commits(const Well& well, Cell cell)
{
    if (well.at(cell).isEmpty()) {
        return cell.row < visibleRows - 1 && !well.at(cell.above()).isEmpty();
    }
    const Square& under = well.under(cell);
    return under.isEmpty() || well.motionOf(under) == Motion::Falling;
}

} // namespace

bool canSwap(const Well& well, Swap swap)
{
    if (!isSwapOfWell(swap) || !isFreeToSwap(well, swap.first)
        || !isFreeToSwap(well, swap.second)) {
        return false;
    }
    const bool leftIsEmpty = well.at(swap.first).isEmpty();
    const bool rightIsEmpty = well.at(swap.second).isEmpty();
    if (leftIsEmpty == rightIsEmpty) {
        return !leftIsEmpty;
    }
    return !isCrossingIntoGap(well, swap.first.above())
           && !isCrossingIntoGap(well, swap.first.below());
}

void startSwap(Well& well, Swap swap)
{
    CHAINFALL_EXPECT(canSwap(well, swap));
    std::swap(well.at(swap.first), well.at(swap.second));
    for (const Cell cell : {swap.first, swap.second}) {
        Square& square = well.at(cell);
        square.become(Motion::Swapping, swapTicks);
        square.marks.committed = commits(well, cell);
        square.marks.cameFromLeft = cell == swap.second;
    }
}

} // namespace chainfall::stack
