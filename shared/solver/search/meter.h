#pragma once

#include "solver/solve.h"

namespace chainfall::solver {

/// Holds one search, on all its threads, to its budget.
class Watch {
public:
    explicit Watch(const Options& options);

    std::uint64_t states() const { return states_; }
    void addStates(std::uint64_t states) { states_ += states; }

    /// Why the search must end, if it must. The answer never goes back to `None`.
    Doubt check();
    Doubt doubt() const { return doubt_; }
    void cancel() { doubt_ = Doubt::Cancelled; }

    /// Both report progress, and are only for the thread that called the solver.
    void beginDepth(int depth);
    void reportNowAndThen();

private:
    using Clock = std::chrono::steady_clock;

    void report();

    const Options& options_;
    Clock::time_point start_ = Clock::now();
    Clock::time_point lastReport_ = start_;
    int depth_ = 0;
    std::atomic<std::uint64_t> states_ = 0;
    std::atomic<Doubt> doubt_ = Doubt::None;
};

/// Counts one thread's work, and looks at the watch every fraction of a millisecond.
class Meter {
public:
    /// What it costs to reach a position, roughly in the time of a swap on a packed board.
    enum Effort { PackedSwap = 1, RealSwap = 128, RealWait = 2048 };

    /// The work also stops once the watch has counted `pauseAt` states.
    Meter(Watch& watch, std::uint64_t pauseAt, bool reports)
        : watch_(watch)
        , pauseAt_(pauseAt)
        , reports_(reports)
    {
    }
    Meter(const Meter&) = delete;
    Meter& operator=(const Meter&) = delete;
    ~Meter() { watch_.addStates(states_); }

    void countState(Effort effort)
    {
        ++states_;
        spend(effort);
    }
    void spend(Effort effort)
    {
        effort_ += effort;
        if (effort_ >= effortBetweenLooks) {
            look();
        }
    }
    bool stopped() const { return stopped_; }

private:
    static constexpr int effortBetweenLooks = 1024;

    void look();

    Watch& watch_;
    std::uint64_t pauseAt_;
    bool reports_;
    bool stopped_ = false;
    int states_ = 0;
    int effort_ = 0;
};

} // namespace chainfall::solver
