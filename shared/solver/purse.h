#pragma once

#include "solver/budget.h"

namespace chainfall::solver {

/// Shares one budget among searches that run one after another. The time is shared, and a bound on
/// states holds for each of them.
class Purse {
public:
    explicit Purse(const Budget& budget) : budget_(budget) { }

    bool isCancelled() const { return budget_.isCancelled(); }
    bool isEmpty() const { return isCancelled() || rest().time == std::chrono::milliseconds(0); }

    Budget rest() const;
    Budget half() const;
    /// For a search on the side, which must not hold up the answer. It ends after about so much
    /// time or, if the whole budget is bounded by states and so must repeat exactly, so many
    /// states.
    Budget glance(std::chrono::milliseconds time, std::uint64_t states) const;

private:
    Budget budget_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
};

} // namespace chainfall::solver
