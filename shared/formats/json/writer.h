#pragma once

#include "formats/json/value.h"

namespace chainfall::json {

/// Strict JSON for a file: one array item a line, small objects on one line, a final newline.
std::string write(const Value& value);

/// Strict JSON without line breaks.
std::string writeInline(const Value& value);

} // namespace chainfall::json
