#pragma once

#include "editor/storage/recovery.h"

class QWidget;

namespace chainfall::editor {

struct RecoveredWork {
    Draft draft;
    Pack pack;
};

/// Asks about each draft that an editor left behind, the newest first, until one is taken up.
std::optional<RecoveredWork> offerDrafts(QWidget* window, const QString& folder);

} // namespace chainfall::editor
