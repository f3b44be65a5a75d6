#pragma once

#include "model/level.h"

namespace chainfall::test {

/// The level that some JSON describes. It throws if the JSON has an error.
Level levelFrom(std::string_view json);

/// It throws if the text has an error.
Moves movesFrom(std::string_view text);
Swap swapFrom(std::string_view text);

} // namespace chainfall::test
