#pragma once

#include "formats/json/value.h"
#include "model/keys.h"

namespace chainfall {

/// The value of a key that has a shape of its own, and is set in the level.
json::Value writeShapedKey(const KeySpec& key, const Level& level);

} // namespace chainfall
