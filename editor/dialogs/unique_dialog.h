#pragma once

#include "editor/document/document.h"
#include "solver/verdict.h"

#include <QDialog>

namespace chainfall::editor {

/// The gallery of variants with one solution, as a dialog that closes when one is taken.
class UniqueDialog : public QDialog {
    Q_OBJECT

public:
    UniqueDialog(Document& document, QWidget* parent);
};

} // namespace chainfall::editor
