#pragma once

// What is copied, pasted and dragged. All of it is also plain text that the editor takes back.

#include "editor/document/level_mime.h"
#include "editor/document/workbench.h"

namespace chainfall::editor {

void copyLevels(const Document& document, const std::vector<int>& positions);
/// Copies the selection or, without one, the whole board with its rules and goal.
void copyBoard(const Workbench& bench);

/// Adds the levels of codes or a card after the current one, or says why there are none.
void addSharedLevels(Workbench& bench, const LoadedPack& sent);

/// Adds levels after the current one, puts a copied selection at the caret, or replaces the board.
void paste(Workbench& bench);

} // namespace chainfall::editor
