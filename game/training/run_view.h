#pragma once

#include "game/training/exercise_view.h"

namespace chainfall::game {

/// Shows a `TrainingRun`. There is no undo and no hint, and a wrong swap counts at once.
class RunView final : public ExerciseView {
    Q_OBJECT

public:
    RunView(const Needs& needs, ExerciseSupply& supply, RunKind kind);

    const TrainingRun& run() const { return run_; }
    /// Begins a new run. One that is under way is paused first.
    void restart() override;

protected:
    Heading heading() const override;
    void noteDecision(bool isSolved) override;
    Message resultMessage() const override;
    std::optional<SavedGame> snapshot() const override;
    bool isTimed() const override { return run_.isOnClock(); }
    Win::Size sizeOfWin() const override { return Win::Size::Small; }

private:
    TrainingRun newRun() const;
    void playNext();
    void begin();
    void skip();
    void haltForLook();
    void onClockTick();
    void showReadings();
    Message endMessage() const;

    ExerciseSupply& supply_;
    TrainingRun run_;
    QAction* showSlip_;
    bool startsPaused_ = false; ///< A sprint that is resumed, or was paused between puzzles.
    /// At a mistake or at the end, before a key can do anything: it may have been meant as a swap.
    int ticksToLook_ = 0;
};

} // namespace chainfall::game
