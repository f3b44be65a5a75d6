#pragma once

#include <chrono>
#include <ctime>

namespace chainfall::bench {

class Stopwatch {
public:
    /// Of all threads together. Other programs disturb it less than the wall clock.
    double cpuSeconds() const
    {
        return static_cast<double>(std::clock() - cpuStart_) / CLOCKS_PER_SEC;
    }
    double wallSeconds() const
    {
        return std::chrono::duration<double>(std::chrono::steady_clock::now() - wallStart_).count();
    }

private:
    std::clock_t cpuStart_ = std::clock();
    std::chrono::steady_clock::time_point wallStart_ = std::chrono::steady_clock::now();
};

} // namespace chainfall::bench
