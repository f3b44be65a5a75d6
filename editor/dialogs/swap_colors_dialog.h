#pragma once

#include "editor/document/workbench.h"

#include <QDialog>

namespace chainfall::editor {

class SwapColorsDialog : public QDialog {
    Q_OBJECT

public:
    SwapColorsDialog(Workbench& bench, QWidget* parent);
};

} // namespace chainfall::editor
