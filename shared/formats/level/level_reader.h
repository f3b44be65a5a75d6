#pragma once

#include "formats/fields/fields.h"

namespace chainfall {

/// Holds the text of another game's puzzle that had errors, and keeps its level broken until an
/// author has looked at it.
inline constexpr std::string_view notImportedKey = "notImported";

/// Reads one level and reports all that is wrong with it. The result always passes validate():
/// after an error, it is what could be made out.
Level readLevel(const json::Value& value, Diagnostics& diagnostics);

/// Reads the board and the keys that only one rule set has.
void readStackKeys(Fields& fields, Level& level);
void readCascadeKeys(Fields& fields, Level& level);

} // namespace chainfall
