#pragma once

// What is valid, but most likely does not play as its author meant.

#include "formats/diagnostic.h"
#include "model/early_end.h"

namespace chainfall {

QString causeOf(const EarlyEnd& end);

/// What cannot work in the layout of a Cascade level.
Diagnostics warningsOfLayout(const Level& level);

/// What is amiss in the way that these moves win: with no chain where `oneChain` suggests one, or
/// before any of the level's `reveals` is in play. Nothing if they do not win.
Diagnostics warningsOfWin(const Level& level, const Moves& moves);

} // namespace chainfall
