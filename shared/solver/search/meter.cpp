#include "solver/search/meter.h"

#include <utility>

namespace chainfall::solver {

Watch::Watch(const Options& options) : options_(options) { }

Doubt Watch::check()
{
    const Budget& budget = options_.budget;
    if (budget.isCancelled()) {
        doubt_ = Doubt::Cancelled;
    } else if ((budget.states && states_ >= *budget.states)
               || (budget.time && Clock::now() - start_ >= *budget.time)) {
        doubt_ = Doubt::OutOfBudget;
    }
    return doubt_;
}

void Watch::beginDepth(int depth)
{
    depth_ = depth;
    if (options_.onProgress) {
        report();
    }
}

void Watch::reportNowAndThen()
{
    constexpr std::chrono::milliseconds interval{100};
    if (options_.onProgress && Clock::now() - lastReport_ >= interval) {
        report();
    }
}

void Watch::report()
{
    lastReport_ = Clock::now();
    options_.onProgress({depth_, states_});
}

void Meter::look()
{
    effort_ = 0;
    watch_.addStates(std::exchange(states_, 0));
    if (reports_) {
        watch_.reportNowAndThen();
    }
    stopped_ = stopped_ || watch_.check() != Doubt::None || watch_.states() >= pauseAt_;
}

} // namespace chainfall::solver
