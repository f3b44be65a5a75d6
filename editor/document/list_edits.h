#pragma once

// Edits of the list of levels. `positions` are in rising order.

#include "editor/document/document.h"

namespace chainfall::editor {

/// Puts the levels together before the one that is now at `before`. Between two levels of one
/// section, they join it.
void moveLevels(Document& document, const std::vector<int>& positions, int before);
void duplicateLevels(Document& document, const std::vector<int>& positions);
/// A pack is never empty: in place of its last level comes an empty one.
void deleteLevels(Document& document, const std::vector<int>& positions);

} // namespace chainfall::editor
