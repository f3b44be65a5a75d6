#pragma once

#include "editor/board/workbench.h"

#include <QWidget>

namespace chainfall::editor {

/// The colours beside the board, each with its key.
class PaletteBar : public QWidget {
    Q_OBJECT

public:
    PaletteBar(Workbench& bench, QWidget* parent);
};

/// The brushes for Cascade's pieces and powers, under the board.
class PieceBar : public QWidget {
    Q_OBJECT

public:
    PieceBar(Workbench& bench, QWidget* parent);
};

/// Such as "Paint red".
QString brushName(const Brush& brush);

} // namespace chainfall::editor
