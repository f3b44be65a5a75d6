#include "model/stack/drop_queue.h"

namespace chainfall::stack {

bool DropQueue::drop(Well& well, const Tick& tick, bool latelyBusy)
{
    const Attack* attack = next(tick.level);
    if (!attack || attack->tick > tick.number) {
        return false;
    }
    const bool hasRoom = well.height() <= visibleRows && !well.isTopped() && !well.hasFallingSlab();
    if (!hasRoom || (attack->height == 1 && latelyBusy)) {
        return false;
    }
    const Area area{{takeColumn(attack->width), visibleRows}, attack->width, attack->height};
    well.addSlab(area, attack->kind).motion = Motion::Falling;
    ++dropped_;
    return true;
}

/// Narrow slabs tile the row; wider ones move along it a column at a time.
int DropQueue::takeColumn(int width)
{
    const int stride = width <= columns / 2 ? width : 1;
    const int places = (columns - width) / stride + 1;
    std::uint8_t& turn = turns_[width - 1];
    const int column = turn * stride;
    turn = static_cast<std::uint8_t>((turn + 1) % places);
    return column;
}

} // namespace chainfall::stack
