#pragma once

#include "editor/document/document.h"

#include <QDialog>

namespace chainfall::editor {

/// The text of a level that could not be read, with its errors as they stand while it is edited.
class MendDialog : public QDialog {
    Q_OBJECT

public:
    MendDialog(Document& document, QWidget* parent);
};

} // namespace chainfall::editor
