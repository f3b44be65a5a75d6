#pragma once

#include "formats/diagnostic.h"

#include <QByteArray>

#include <string>

namespace chainfall::json {

/// The bytes of a text file as UTF-8 without a BOM, with "\n" ending its lines. It reads UTF-8,
/// UTF-16 and UTF-32 with a BOM, and anything else as Windows-1252, with a warning.
std::optional<std::string> decodeText(const QByteArray& bytes, Diagnostics& diagnostics);

} // namespace chainfall::json
