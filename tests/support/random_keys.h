#pragma once

// Random levels by the table of keys, so that a new key is in them from its first day.

#include "model/keys.h"

namespace chainfall::test {

/// Now and then gives each flag, number and choice of the level's rules a value, mostly a low one.
/// The level stays valid.
void drawPlainKeys(Level& level, Random& random);

/// The keys of a role, and the words of its choices, that none of the levels has. A key that both
/// rule sets have must be in a level of each.
std::vector<std::string> keysNotDrawn(const std::vector<Level>& levels, KeyRole role,
                                      std::span<const KeySpec> keys = levelKeys());

} // namespace chainfall::test
