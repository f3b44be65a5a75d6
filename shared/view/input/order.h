#pragma once

#include "options/bindings.h"

#include <QHash>

class QKeyEvent;

namespace chainfall {

/// The press or release of a key or a button that acts on a board.
struct Order {
    Slot slot;
    bool pressed = true;
};

/// Finds the orders among a widget's events, by the bindings in force. The system's own key
/// repeats are none.
class OrderReader {
public:
    std::optional<Order> read(QEvent* event);

private:
    std::optional<Order> readKey(const QKeyEvent& event);

    /// By scan code. With Shift down, a key is let go under another name than it was pressed.
    QHash<quint32, Slot> heldKeys_;
};

} // namespace chainfall
