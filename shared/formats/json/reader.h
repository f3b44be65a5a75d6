#pragma once

#include "formats/diagnostic.h"
#include "formats/json/loose_text.h"
#include "formats/json/value.h"

#include <QByteArray>

namespace chainfall::json {

inline constexpr int deepestNesting = 64;
/// In any one list, such as of levels, rows or attacks.
inline constexpr int mostItems = 100'000;
/// Room for the most levels, each with the tallest board. It bounds the memory of a parsed file.
inline constexpr int mostValues = 8'000'000;

struct Syntax {
    Dialect dialect = Dialect::Usual;
    int deepest = deepestNesting;
};

/// A level on its own must leave room for the two brackets that a pack puts around it.
inline constexpr Syntax loneLevelSyntax{.deepest = deepestNesting - 2};

/// Reads a file of loosely typed JSON, in any encoding that decodeText() takes.
/// On failure it adds an error with the line and column.
std::optional<Value> read(const QByteArray& bytes, Diagnostics& diagnostics, Syntax syntax = {});

/// The same, for text that is already decoded.
std::optional<Value> parse(std::string_view text, Diagnostics& diagnostics, Syntax syntax = {});

/// Reads back what write() made.
Value reread(const std::string& written);

/// Such as: line 3, column 7.
QString placeAt(std::string_view text, std::size_t offset);

} // namespace chainfall::json
