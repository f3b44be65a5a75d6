#pragma once

#include "formats/pack.h"

namespace chainfall::peers {

/// A sentence for each way in which a level arrives in another game unlike it left. It goes by the
/// table of keys, so that none can be lost without a word.
QStringList lossesBetween(const Level& level, const Level& arrived, PackFormat format);

} // namespace chainfall::peers
