#pragma once

#include "editor/document/workbench.h"
#include "solver/insight/slack.h"
#include "view/worker.h"

#include <QWidget>

class QAbstractButton;
class QComboBox;
class QListWidget;

namespace chainfall::editor {

/// Chooses one of a level's solutions, lists its moves, and steps through it on the board.
class SolutionList : public QWidget {
    Q_OBJECT

public:
    struct Item {
        QString name;
        Moves moves;
        bool wins = true;
    };

    SolutionList(Workbench& bench, QWidget* parent);

    /// They must be for the level as it now is. The first is chosen.
    void setItems(std::vector<Item> items);
    /// Null if there is none.
    const Item* chosen() const;

signals:
    void chosenChanged();

private:
    QAbstractButton* addStepButton(const char* name, const QString& text, bool forward);
    void showChosen();
    void listMoves(const std::vector<solver::Slack>& slack);
    void followStep();

    Workbench& bench_;
    std::vector<Item> items_;
    QComboBox* chooser_;
    QAbstractButton* back_;
    QAbstractButton* forward_;
    QListWidget* moves_;
    Worker slackFinder_;
};

} // namespace chainfall::editor
