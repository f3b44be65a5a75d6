#pragma once

#include "formats/json/value.h"
#include "model/level.h"

namespace chainfall {

/// The level's keys in their fixed order, without those that are at their default.
json::Object writeLevel(const Level& level);

} // namespace chainfall
