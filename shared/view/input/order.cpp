#include "view/input/order.h"

#include "options/options.h"

#include <QKeyEvent>

namespace chainfall {

std::optional<Order> OrderReader::read(QEvent* event)
{
    std::optional<Order> order;
    if (const PadEvent* pad = PadEvent::from(event)) {
        if (const auto command = options().bindings.commandOf(*pad)) {
            order = Order{{Slot::Device::Pad, pad->pad, *command}, pad->pressed};
        }
    } else if (event->type() == QEvent::KeyPress || event->type() == QEvent::KeyRelease) {
        order = readKey(*static_cast<QKeyEvent*>(event));
    }
    return order && actsOnBoard(order->slot.command) ? order : std::nullopt;
}

std::optional<Order> OrderReader::readKey(const QKeyEvent& event)
{
    if (event.isAutoRepeat()) {
        return std::nullopt;
    }
    const bool pressed = event.type() == QEvent::KeyPress;
    const quint32 scanCode = event.nativeScanCode();
    if (!pressed && heldKeys_.contains(scanCode)) {
        return Order{heldKeys_.take(scanCode), false};
    }
    const std::optional<Slot> slot = options().bindings.slotOfKey(event.key());
    if (!slot) {
        return std::nullopt;
    }
    // Some systems give every key the code 0 or 1.
    if (pressed && scanCode > 1) {
        heldKeys_.insert(scanCode, *slot);
    }
    return Order{*slot, pressed};
}

} // namespace chainfall
