#pragma once

#include "solver/purse.h"

namespace chainfall::solver {

/// Holds work that counts its own states, on one thread, to a budget that starts now.
class Allowance {
public:
    explicit Allowance(const Budget& budget) : purse_(budget), states_(budget.states) { }

    void spend(std::uint64_t states) { spent_ += states; }
    std::uint64_t spent() const { return spent_; }

    /// The budget, with the time that is left of it.
    Budget rest() const { return purse_.rest(); }
    bool isCancelled() const { return purse_.isCancelled(); }
    bool isCancelledOrLate() const { return purse_.isEmpty(); }
    bool isSpent() const { return isCancelledOrLate() || (states_ && spent_ >= *states_); }

private:
    Purse purse_;
    std::optional<std::uint64_t> states_;
    std::uint64_t spent_ = 0;
};

} // namespace chainfall::solver
