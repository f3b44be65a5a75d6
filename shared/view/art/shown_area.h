#pragma once

#include "model/level.h"

namespace chainfall {

/// The cells of the play area that can matter, and a little room above them. Blocks never go up by
/// themselves, so a well that neither rises nor is attacked needs only its lower rows.
Area shownAreaOf(const Level& level);

} // namespace chainfall
