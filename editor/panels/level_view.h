#pragma once

#include "editor/panels/level_model.h"
#include "view/access/quiet_list.h"

#include <QListView>

namespace chainfall::editor {

/// Shows levels under their sections' headings. A click on a heading selects its section, one on
/// its arrow folds it, and a double click renames it. Left and Right fold and unfold.
class LevelView : public QuietList<> {
    Q_OBJECT

public:
    LevelView(LevelModel& model, QWidget* parent);

    /// Empty if the row has none.
    QRect headingRect(const QModelIndex& index) const;

    /// These work on the section of the current row.
    void selectSection();
    void renameSection();
    void toggleSection();

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    QItemSelectionModel::SelectionFlags selectionCommand(const QModelIndex& index,
                                                         const QEvent* event) const override;

private:
    bool isOnHeading(QPoint point) const { return headingRect(indexAt(point)).contains(point); }
    bool isOnArrow(QPoint point) const;

    LevelModel& model_;
    bool holdsHeading_ = false;
};

} // namespace chainfall::editor
