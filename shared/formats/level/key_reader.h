#pragma once

// Reading a level by the table of keys. Flags, numbers, choices and groups need no code of their
// own.

#include "formats/fields/fields.h"
#include "model/keys.h"

namespace chainfall {

/// How to read a key that has a shape of its own.
struct KeyReader {
    std::string_view path;
    void (*read)(const Field& field, Level& level); ///< Null if it is read with another key.
};

/// Reads the keys that only one rule set has or, without one, those that both have. One of
/// `readers` for a group comes before the group's keys.
void readKeysOf(std::optional<RuleSet> rules, Fields& fields, Level& level,
                std::span<const KeyReader> readers);

} // namespace chainfall
