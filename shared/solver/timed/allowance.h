#pragma once

#include "solver/budget.h"

namespace chainfall::solver {

/// What is left of a budget that one thread spends, from now on.
class Allowance {
public:
    explicit Allowance(const Budget& budget) : budget_(budget) { }

    void spend(std::uint64_t states) { spent_ += states; }
    std::uint64_t spent() const { return spent_; }

    bool isCancelled() const { return budget_.cancelled && budget_.cancelled->load(); }
    bool isOutOfTime() const { return budget_.time && elapsed() >= *budget_.time; }
    bool isSpent() const
    {
        return isCancelled() || isOutOfTime() || (budget_.states && spent_ >= *budget_.states);
    }

private:
    using Clock = std::chrono::steady_clock;

    std::chrono::milliseconds elapsed() const
    {
        return std::chrono::duration_cast<std::chrono::milliseconds>(Clock::now() - start_);
    }

    Budget budget_;
    Clock::time_point start_ = Clock::now();
    std::uint64_t spent_ = 0;
};

} // namespace chainfall::solver
