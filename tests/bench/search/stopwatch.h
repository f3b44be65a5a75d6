#pragma once

#include <ctime>

namespace chainfall::bench {

/// Measures the CPU time of the process, which other programs disturb less than the wall clock.
class CpuStopwatch {
public:
    double seconds() const { return static_cast<double>(std::clock() - start_) / CLOCKS_PER_SEC; }

private:
    std::clock_t start_ = std::clock();
};

} // namespace chainfall::bench
