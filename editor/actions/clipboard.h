#pragma once

// What is copied, pasted and dragged. All of it is also plain text that the editor takes back.

#include "editor/board/workbench.h"

class QMimeData;

namespace chainfall::editor {

QString levelsMimeType();
void putLevels(QMimeData& data, const Document& document, const std::vector<int>& positions);
/// The levels of a pack's text; none if the data is something else.
Entries levelsIn(const QMimeData& data);

void copyLevels(const Document& document, const std::vector<int>& positions);
/// Copies the selection or, without one, the whole board with its rules and goal.
void copyBoard(const Workbench& bench);

/// Adds levels after the current one, puts a copied selection at the caret, or replaces the board.
void paste(Workbench& bench);

} // namespace chainfall::editor
