#include "view/input/order.h"

#include "view/options.h"

#include <QKeyEvent>

namespace chainfall {
namespace {

std::optional<Order> anyOrderOf(QEvent* event)
{
    if (const PadEvent* pad = PadEvent::from(event)) {
        if (const auto command = options().bindings.commandOf(*pad)) {
            return Order{{Slot::Device::Pad, pad->pad, *command}, pad->pressed};
        }
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        const auto* key = static_cast<QKeyEvent*>(event);
        const auto slot = options().bindings.slotOfKey(key->key());
        if (slot && !key->isAutoRepeat()) {
            return Order{*slot, event->type() == QEvent::KeyPress};
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Order> orderOf(QEvent* event)
{
    const std::optional<Order> order = anyOrderOf(event);
    return order && actsOnBoard(order->slot.command) ? order : std::nullopt;
}

} // namespace chainfall
