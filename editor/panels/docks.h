#pragma once

#include "editor/document/workbench.h"
#include "editor/proof/prover.h"

class QDockWidget;
class QMainWindow;
class QMenu;

namespace chainfall::editor {

class LevelList;

/// The panels around the board, each in a dock of the window.
class Docks : public QObject {
    Q_OBJECT

public:
    Docks(QMainWindow& window, Workbench& bench, const Prover& prover);

    LevelList& levelList() { return *levelList_; }
    /// In a narrow window, shrinks the docks beside the board.
    void makeRoomForBoard();
    /// An item for each dock, which shows or hides it.
    void addTogglesTo(QMenu& menu) const;
    void setEnabled(bool enabled);

signals:
    void jumpWanted(int level, std::optional<chainfall::Cell> cell);
    void watchWanted(const chainfall::Moves& moves);

private:
    QDockWidget* add(const char* name, const QString& title, QWidget* content,
                     Qt::DockWidgetArea area);
    QWidget* buildForms(Workbench& bench);

    QMainWindow& window_;
    LevelList* levelList_;
    QList<QDockWidget*> docks_;
};

} // namespace chainfall::editor
