#pragma once

#include "formats/diagnostic.h"
#include "formats/json/value.h"

#include <QByteArray>

namespace chainfall::json {

inline constexpr int deepestNesting = 64;

/// Reads a file of loosely typed JSON, in any encoding that decodeText() takes.
/// On failure it adds an error with the line and column.
std::optional<Value> read(const QByteArray& bytes, Diagnostics& diagnostics);

/// Reads back what write() made.
Value reread(const std::string& written);

} // namespace chainfall::json
