#pragma once

#include <QDialog>

namespace chainfall::editor {

/// Shows a page of docs/, which is built into the program, and follows its links to the others.
class Manual : public QDialog {
    Q_OBJECT

public:
    Manual(const QString& page, QWidget* parent);
};

} // namespace chainfall::editor
