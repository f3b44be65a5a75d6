#pragma once

#include <algorithm>
#include <ctime>
#include <vector>

namespace chainfall::bench {

/// The processor time that some work takes, which other programs disturb less than wall time.
template <typename Work>
double secondsFor(Work work)
{
    const std::clock_t start = std::clock();
    work();
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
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
