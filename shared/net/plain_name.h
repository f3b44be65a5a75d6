#pragma once

#include <QString>

namespace chainfall::net {

inline constexpr int longestName = 20;

/// A stranger's words as one short line, without characters that could steer a terminal or turn
/// the text around them.
QString plainName(const QString& text, int longest = longestName);

} // namespace chainfall::net
