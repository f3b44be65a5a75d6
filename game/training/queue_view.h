#pragma once

#include "game/training/coached_view.h"

namespace chainfall::game {

/// Plays the puzzles of the review queue that are due, each in a new disguise, and leaves when none
/// is.
class QueueView final : public CoachedView {
    Q_OBJECT

public:
    /// Some must be due.
    explicit QueueView(const Needs& needs);

protected:
    Heading heading() const override { return {tr("Training"), tr("Review")}; }
    void noteDecision(bool isSolved) override;
    QList<Reading> readings() const override;
    QList<Figure> figures() const override;

private:
    void playNext();
    void dropItem();

    ReviewQueue::Item item_;
    int due_ = 0; ///< With this one.
};

} // namespace chainfall::game
