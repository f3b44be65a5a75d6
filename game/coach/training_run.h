#pragma once

#include "formats/replay/saved_game.h"
#include "solver/exercise_maker.h"

namespace chainfall::game {

enum class RunKind { Sprint, Streak };

/// Puzzles that get harder, for three minutes or until the first mistake.
class TrainingRun {
public:
    static constexpr int sprintTicks = 3 * 60 * ticksPerSecond;
    static constexpr int ticksForMistake = 10 * ticksPerSecond;

    explicit TrainingRun(RunKind kind, int toBeat = 0);
    TrainingRun(RunKind kind, const RunState& saved);
    RunState saved() const;

    RunKind kind() const { return kind_; }
    int number() const { return number_; }
    int solved() const { return solved_; }
    int best() const { return std::max(toBeat_, solved_); }
    bool isNewBest() const { return solved_ > toBeat_; }
    int ticksLeft() const { return spare_; }
    bool canSkip() const { return kind_ == RunKind::Streak && spare_ > 0; }
    /// A sprint's clock waits for its first swap.
    bool isOnClock() const { return kind_ == RunKind::Sprint && spare_ < sprintTicks && !isOver(); }
    bool isOver() const { return hasFailed_ || (kind_ == RunKind::Sprint && spare_ <= 0); }
    /// For the puzzle after so many more have been solved.
    solver::Wish wish(int ahead = 0) const;

    void tick();
    void noteResult(bool isSolved);
    void skip();

private:
    RunKind kind_;
    int toBeat_;
    int number_ = 1;
    int solved_ = 0;
    int spare_; ///< The ticks of a sprint, or the skips of a streak.
    bool hasFailed_ = false;
};

} // namespace chainfall::game
