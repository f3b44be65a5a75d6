#include "model/stack/drop_queue.h"

namespace chainfall::stack {

bool DropQueue::drop(Well& well, const Tick& tick, bool latelyBusy)
{
    if (offer_) {
        if (place(well, offer_->width, offer_->height, offer_->kind, latelyBusy)) {
            offer_.reset();
        }
        return !offer_;
    }
    const Attack* attack = next(tick.level);
    if (!attack || attack->tick + delay_ > tick.number
        || !place(well, attack->width, attack->height, attack->kind, latelyBusy)) {
        return false;
    }
    ++dropped_;
    if (tick.level.attacksRepeat && pending(tick.level) == 0) {
        dropped_ = 0;
        delay_ += *tick.level.attacksRepeat;
    }
    return true;
}

void DropQueue::cancel(const Level& level)
{
    offer_.reset();
    dropped_ = static_cast<int>(level.attacks.size());
}

bool DropQueue::place(Well& well, int width, int height, SlabKind kind, bool latelyBusy)
{
    const bool hasRoom = well.height() <= visibleRows && !well.isTopped() && !well.hasFallingSlab();
    if (!hasRoom || (height == 1 && latelyBusy)) {
        return false;
    }
    well.addSlab({{takeColumn(width), visibleRows}, width, height}, kind).motion = Motion::Falling;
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
