#pragma once

#include "editor/board/workbench.h"

#include <QWidget>

namespace chainfall::editor {

/// The brushes beside the board, each with its key.
class PaletteBar : public QWidget {
    Q_OBJECT

public:
    PaletteBar(Workbench& bench, QWidget* parent);
};

} // namespace chainfall::editor
