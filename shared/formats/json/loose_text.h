#pragma once

// Turning JSON as people type it into strict JSON: comments and trailing commas become spaces, and
// line breaks and tabs inside strings are escaped. Anything else is left for the parser to judge.

#include <string>
#include <string_view>

namespace chainfall::json {

enum class Dialect {
    Usual,
    PanelAttack, ///< Commas may be missing, and "key": value pairs between [ ] are an object.
};

std::string strictTextOf(std::string_view typed, Dialect dialect);

/// Where a byte of the strict text stood in the typed one.
std::size_t typedOffsetOf(std::string_view typed, Dialect dialect, std::size_t strictOffset);

} // namespace chainfall::json
