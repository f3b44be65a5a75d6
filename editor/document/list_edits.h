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

/// Takes another version of the pack. Levels that are the same in both stay the entries that they
/// are, with all that is known of them, and the current level stays current wherever it now is.
void replacePack(Document& document, const QString& name, const Pack& pack);

} // namespace chainfall::editor
