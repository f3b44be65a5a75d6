#pragma once

#include "editor/document/workbench.h"
#include "editor/proof/prover.h"

class QDockWidget;
class QMainWindow;
class QMenu;

namespace chainfall::editor {

class LevelList;
class SuggestionPanel;

/// The panels around the board, each in a dock of the window.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Workbench& bench, const Prover& prover);

    LevelList& levelList() { return *levelList_; }
    SuggestionPanel& suggestions() { return *suggestions_; }
    /// In a narrow window, the properties share a column with the solver, and the docks shrink.
    void makeRoomForBoard();
    /// Puts the docks back where they first were, for the window's present width.
    void resetLayout();
    /// The same, but those that are closed stay so.
    void rearrange();
    /// An item for each dock, which shows or hides it.
    void addTogglesTo(QMenu& menu) const;
    void setEnabled(bool enabled);

signals:
    void jumpWanted(int level, std::optional<chainfall::Cell> cell);
    void watchWanted(const chainfall::Moves& moves);

private:
    /// In the order in which they are added.
    enum Place { Levels, Problems, History, Solver, Suggestions, Properties };

    void add(const char* name, const QString& title, QWidget* content);
    bool isNarrow() const;
    void placeProperties();
    QWidget* buildForms(Workbench& bench);

    QMainWindow& window_;
    LevelList* levelList_;
    SuggestionPanel* suggestions_;
    QList<QDockWidget*> docks_;
    bool wasNarrow_ = false;
};

} // namespace chainfall::editor
