#pragma once

// Levels as they are copied and dragged: the text of a pack.

#include "editor/document/document.h"

class QMimeData;

namespace chainfall::editor {

QString levelsMimeType();
void putLevels(QMimeData& data, const Document& document, const std::vector<int>& positions);
/// The levels of a pack's text; none if the data is something else.
Entries levelsIn(const QMimeData& data);

/// Attacks go through the clipboard as a level that has nothing else.
void copyAttacks(const std::vector<Attack>& attacks);
std::vector<Attack> copiedAttacks();

} // namespace chainfall::editor
