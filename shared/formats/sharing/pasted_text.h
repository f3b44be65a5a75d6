#pragma once

#include "formats/pack.h"

namespace chainfall {

/// The plain-text form of a level (board_text.h) out of the words around it. Empty if there is
/// none.
QString boardTextAmong(const QString& text);

/// Whatever levels a text holds: share codes, a pack or the plain-text form. Rows alone are a
/// puzzle to clear.
LoadedPack readPastedText(const QString& text);

} // namespace chainfall
