#pragma once

#include "editor/overview/comparison.h"
#include "editor/overview/difficulty_curve.h"
#include "editor/overview/level_table.h"

#include <QDialog>

class QAbstractItemView;
class QItemSelectionModel;
class QLabel;

namespace chainfall::editor {

/// The whole pack, as pictures or as a table. A double click, or Enter, goes to a level.
class Overview : public QDialog {
    Q_OBJECT

public:
    Overview(Document& document, const Prover& prover, QWidget* parent);

private:
    QAbstractItemView* buildPictures(const Prover& prover);
    QAbstractItemView* buildTable();
    void adopt(QAbstractItemView& view, const char* name, const QString& title);
    void selectLevel(int level);
    void followSelection();
    void goToCurrent();

    Document& document_;
    LevelTable* table_;
    QItemSelectionModel* selection_;
    QLabel* summary_;
    Comparison* comparison_;
    DifficultyCurve* curve_;
    int level_; ///< The current one here, which is kept when the rows are sorted.
};

} // namespace chainfall::editor
