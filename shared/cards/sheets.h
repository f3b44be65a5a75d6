#pragma once

// A whole pack to look at. Levels with errors are left out.

#include "formats/pack.h"

namespace chainfall {

inline constexpr int mostLevelsOnSheet = 600;
inline constexpr int mostLevelsPrinted = 3000;

/// A PNG file that shows the first `mostLevelsOnSheet` levels, and carries their codes.
QByteArray contactSheetOf(const Pack& pack);

enum class Paper { A4, Letter };

/// A PDF file of the first `mostLevelsPrinted` levels, six to a page, and then their stored
/// solutions step by step. One that no longer wins is left out.
QByteArray printablePagesOf(const Pack& pack, Paper paper);

} // namespace chainfall
