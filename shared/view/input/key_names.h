#pragma once

// Commands, keys and buttons in the words that players read. They follow the options in force.

#include "options/bindings.h"

#include <QCoreApplication>

namespace chainfall {

struct KeyNames {
    Q_DECLARE_TR_FUNCTIONS(KeyNames)
};

QString nameOf(Command command);
QString nameOf(PadButton button);
QString nameOfKey(int key);
/// The key or button in a slot; empty if it has none.
QString boundNameOf(Slot slot);
/// All four directions, such as "W A S D" or "D-pad".
QString directionsNameOf(Slot::Device device, int player);

/// The gamepad that was used last, unless the keyboard or the pointer has been used since.
/// While there is one, its buttons are shown in place of keys.
std::optional<int> padInUse();
void setPadInUse(std::optional<int> pad);

/// What to press for a command, on the device in use.
QString promptFor(Command command);
QString promptForDirections();

} // namespace chainfall
