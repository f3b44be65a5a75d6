#pragma once

#include "options/options.h"
#include "view/art/redraw.h"
#include "view/art/theme.h"
#include "view/sound/speaker.h"

namespace chainfall {

/// Puts them in force, and redraws every window.
void setOptions(const Options& chosen);

} // namespace chainfall
