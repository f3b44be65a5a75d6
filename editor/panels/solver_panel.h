#pragma once

#include "editor/document/workbench.h"
#include "editor/proof/prover.h"

#include <QWidget>

class QAbstractButton;
class QCheckBox;
class QComboBox;
class QLabel;
class QLayout;

namespace chainfall::editor {

/// The verdict on the current level, its solutions, and what can be done about them.
class SolverPanel : public QWidget {
    Q_OBJECT

public:
    SolverPanel(Workbench& bench, const Prover& prover, QWidget* parent);

signals:
    void watchWanted(const chainfall::Moves& moves);

private:
    QLayout* buildSolutionRow();
    QLayout* buildButtons();
    const solver::Verdict* verdict() const { return prover_.verdictOf(bench_.document().entry()); }
    Moves chosenSolution() const;

    void followProof();
    void showVerdict();
    void listSolutions();
    void showStep(int step);
    void enableButtons();
    void keepSolution();

    Workbench& bench_;
    const Prover& prover_;
    Entry shownEntry_;
    std::optional<solver::Verdict> shownVerdict_;
    QString shownFailure_;
    std::vector<Moves> solutions_;
    QLabel* headline_;
    QLabel* details_;
    QComboBox* chooser_;
    QCheckBox* drawn_;
    QAbstractButton* back_ = nullptr;
    QAbstractButton* forward_ = nullptr;
    QAbstractButton* watch_ = nullptr;
    QAbstractButton* keep_ = nullptr;
    QAbstractButton* tighten_ = nullptr;
    QAbstractButton* unique_ = nullptr;
};

} // namespace chainfall::editor
