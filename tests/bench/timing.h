#pragma once

#include <algorithm>
#include <chrono>
#include <ctime>
#include <vector>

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

/// The processor time that some work takes.
template <typename Work>
double secondsFor(Work work)
{
    const Stopwatch stopwatch;
    work();
    return stopwatch.cpuSeconds();
}

template <typename Measure>
double medianOf(int runs, Measure measure)
{
    std::vector<double> results(runs);
    std::ranges::generate(results, measure);
    std::ranges::sort(results);
    return results[runs / 2];
}

} // namespace chainfall::bench
