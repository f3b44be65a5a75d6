#pragma once

#include "options/key_layout.h"

namespace chainfall {

/// X11's and Wayland's key codes are so much higher than those of Linux's input devices.
inline constexpr int xkbCodeOffset = 8;

/// The whole layout in use, where the window system can be asked for it: that is, on X11.
std::optional<KeyLayout> systemKeyLayout();

} // namespace chainfall
