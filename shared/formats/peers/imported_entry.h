#pragma once

#include "formats/pack.h"

namespace chainfall::peers {

/// The entry for a puzzle that has errors. It keeps the puzzle's text, and stays broken when it is
/// saved in a pack, so that a guess never passes for the original.
PackEntry brokenEntry(Level madeOut, Diagnostics diagnostics, std::string original);

} // namespace chainfall::peers
