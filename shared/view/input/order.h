#pragma once

#include "view/input/bindings.h"

namespace chainfall {

/// The press or release of a key or a button that acts on a board.
struct Order {
    Slot slot;
    bool pressed = true;
};

/// By the bindings in force. The system's own key repeats are no orders.
std::optional<Order> orderOf(QEvent* event);

} // namespace chainfall
