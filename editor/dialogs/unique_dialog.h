#pragma once

#include "editor/document/document.h"
#include "solver/verdict.h"
#include "view/worker.h"

#include <QDialog>

class QLabel;
class QListWidget;

namespace chainfall::editor {

/// Looks for changes of one cell that leave the current level one solution, and offers them.
class UniqueDialog : public QDialog {
    Q_OBJECT

public:
    UniqueDialog(Document& document, QWidget* parent);

private:
    void offer(const std::vector<solver::CellChange>& changes);
    void applyChosen();

    Document& document_;
    QLabel* status_;
    QListWidget* list_;
    std::vector<solver::CellChange> changes_;
    Worker worker_;
};

} // namespace chainfall::editor
