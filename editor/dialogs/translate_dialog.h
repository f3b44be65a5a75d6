#pragma once

#include "editor/document/document.h"

#include <QDialog>

namespace chainfall::editor {

/// Each text that the pack shows to its players, beside its translation into one language.
class TranslateDialog : public QDialog {
    Q_OBJECT

public:
    TranslateDialog(Document& document, QWidget* parent);
};

} // namespace chainfall::editor
