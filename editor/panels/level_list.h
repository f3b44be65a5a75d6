#pragma once

#include "editor/panels/level_view.h"

class QLineEdit;
class QToolBar;
class QToolButton;

namespace chainfall::editor {

/// The pack's levels with thumbnails, sections and verdicts, under a search field.
class LevelList : public QWidget {
    Q_OBJECT

public:
    LevelList(Document& document, const Prover& prover, QWidget* parent);

    /// Positions in the pack, in order. There is always at least the current level.
    std::vector<int> selectedLevels() const;
    LevelView& view() { return *view_; }
    QToolBar& toolBar() { return *toolBar_; }
    /// Puts a button for it beside the search field.
    void offerBesideSearch(QAction* action);
    void focusSearch();

    QSize sizeHint() const override { return {250, 400}; }

private:
    void showCurrent();
    void followCurrent();
    void followSelection(const QItemSelection& deselected);
    void setSelected(std::vector<int> levels);
    void restoreSelection();
    void goToHit();

    Document& document_;
    LevelModel* model_;
    QLineEdit* search_;
    QToolButton* besideSearch_;
    LevelView* view_;
    QToolBar* toolBar_;
    std::vector<int> selected_;
    bool isChoosing_ = false; ///< The current level is being chosen in the view.
};

} // namespace chainfall::editor
