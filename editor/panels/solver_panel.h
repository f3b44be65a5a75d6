#pragma once

#include "editor/panels/bot_box.h"
#include "editor/panels/lens_box.h"
#include "editor/panels/solution_list.h"
#include "editor/proof/prover.h"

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

protected:
    void changeEvent(QEvent* event) override;

private:
    void enlargeHeadline();
    QLayout* buildButtons();
    void followProof();
    void showVerdict();
    std::vector<SolutionList::Item> knownSolutions() const;
    void seekClosestAttempt();
    void followChoice();

    Workbench& bench_;
    const Prover& prover_;
    Proof shown_;
    QLabel* headline_;
    QLabel* details_;
    SolutionList* solutions_;
    LensBox* lens_;
    BotBox* bots_;
    QWidget* exact_; ///< All that is about solutions. It gives way to the bots' plot.
    QAbstractButton* watch_ = nullptr;
    QAbstractButton* keep_ = nullptr;
    QAbstractButton* tighten_ = nullptr;
    Worker attemptFinder_;
};

} // namespace chainfall::editor
