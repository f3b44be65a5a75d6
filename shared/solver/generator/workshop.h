#pragma once

#include "solver/allowance.h"
#include "solver/generator/growth.h"

#include <deque>
#include <future>

namespace chainfall::solver::generator {

/// Runs numbered attempts side by side, and hands them out in order, so that the number of threads
/// changes nothing but the speed. When threads or memory run out, it goes on with half as many
/// threads, and in the end with the caller's alone.
class Workshop {
public:
    Workshop(const Recipe& recipe, const Budget& budget);
    Workshop(const Workshop&) = delete;
    Workshop& operator=(const Workshop&) = delete;
    ~Workshop() { closing_ = true; }

    /// Nothing if the allowance is spent first.
    std::optional<Attempt> next(const Allowance& allowance);

private:
    std::optional<Attempt> nextFromThreads(const Allowance& allowance);
    std::optional<Attempt> nextOnThisThread(const Allowance& allowance);
    void halveThreads();

    const Recipe& recipe_;
    Random toHandOut_; ///< Both give the attempts' seeds.
    Random toStart_;
    int threads_;
    std::atomic<bool> closing_ = false;
    Budget forAttempt_;
    std::deque<std::future<Attempt>> running_; ///< Last, so that it is waited for first.
};

} // namespace chainfall::solver::generator
