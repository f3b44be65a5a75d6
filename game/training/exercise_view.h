#pragma once

#include "game/coach/first_attempt.h"
#include "game/play/puzzle_view.h"
#include "game/training/exercise_supply.h"

namespace chainfall::game {

/// The puzzle view as all of training uses it: it plays exercises, and follows the first attempt at
/// each.
class ExerciseView : public PuzzleView {
    Q_OBJECT

public:
    /// Nothing while one is being made.
    const std::optional<solver::Exercise>& exercise() const { return exercise_; }
    const FirstAttempt& firstAttempt() const { return first_; }

signals:
    void presented();

protected:
    explicit ExerciseView(const Needs& needs);

    virtual Heading heading() const = 0;
    /// At the very swap or hint that decides the first attempt.
    virtual void noteDecision(bool isSolved) = 0;

    /// From now on the exercise in play is kept there.
    void setSlot(const SaveSlot& slot) { slot_ = slot; }
    void present(const solver::Exercise& exercise, const std::optional<SavedGame>& saved = {});
    void presentFrom(ExerciseSupply& supply, const solver::Wish& wish);
    /// Proves the level first, in the background. If that fails, `instead` runs.
    void presentLevel(const Level& level, const std::optional<SavedGame>& saved,
                      const std::function<void()>& instead);
    /// Marks the swap that lost the first attempt, and the right one, on the board before it.
    void showSlip();
    /// Stores that the exercise was tried and, if it was failed, queues it for review. Only if that
    /// is news to the record does `more` run on it.
    void recordTry(bool isSolved, const std::function<void(TrainingRecord&)>& more);

private:
    void awaitExercise();
    void decide();

    std::optional<solver::Exercise> exercise_;
    FirstAttempt first_;
    std::optional<SaveSlot> slot_;
    Worker prover_;
};

/// What a level goes by in the review queue.
QString codeForQueue(const Level& level);

} // namespace chainfall::game
