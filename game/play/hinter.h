#pragma once

#include "solver/advice.h"
#include "view/play/play_view.h"
#include "view/worker.h"

namespace chainfall::game {

/// Gives hints in a play view, from wherever the player stands. Each press gives more:
/// the author's clue, which does not count as help, then the row, the swap and the whole solution.
/// The search runs in the background. Where new tiles are random, it only points at a good swap.
class Hinter : public QObject {
    Q_OBJECT

public:
    explicit Hinter(PlayView& view);

    QAction* action() const { return hint_; }
    /// Whether the player has had any help since forget().
    bool hasHelped() const { return hasHelped_; }
    void forget();
    /// The moves of the last hint, from the level's start, if it found a win.
    const Moves& plan() const { return plan_; }

signals:
    void helped();

private:
    enum class Step { Row, Swap, Solution };

    bool hasClueToGive() const;
    void ask();
    void search();
    void give(const solver::Advice& advice);
    void point(const Moves& moves);
    void pointAtLikelySwap();
    void noteHelp();
    void holdTheClock();
    void offerWayBack(const solver::Advice& advice);
    void goBack();
    void startOver();
    void setNext(Step step);

    PlayView& view_;
    Action* hint_;
    QAction* goBack_;
    QAction* carryOn_;
    Worker worker_;
    Moves plan_;
    Step next_ = Step::Row;
    int movesToUndo_ = 0;
    bool waitsForRest_ = false;
    bool hasHelped_ = false;
    bool hasGivenClue_ = false;
};

} // namespace chainfall::game
