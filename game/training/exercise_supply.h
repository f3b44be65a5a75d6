#pragma once

#include "game/data/training_log.h"
#include "view/worker.h"

namespace chainfall::game {

/// Makes exercises ahead of need, in the background, so that the next is there at once. It gives
/// none that the player has lately tried.
class ExerciseSupply {
public:
    using Taker = std::function<void(const solver::Exercise&)>;

    explicit ExerciseSupply(const TrainingLog& log) : log_(log) { }

    /// These are the likeliest wishes to come, in order. What is under way for others is dropped.
    void prepare(const std::vector<solver::Wish>& wishes);
    /// One that is ready is handed over before this returns. Otherwise it is made first, and goes
    /// to `taker` if `owner` is still there.
    void take(const solver::Wish& wish, QObject* owner, const Taker& taker,
              const Worker::Failed& failed);
    bool isBusy() const { return maker_.isBusy(); }

private:
    struct Stocked {
        solver::Wish wish;
        solver::Exercise exercise;
    };

    void make(const solver::Wish& wish, const Taker& taker, const Worker::Failed& failed = {});

    const TrainingLog& log_;
    std::vector<Stocked> stock_;
    Worker maker_;
};

} // namespace chainfall::game
