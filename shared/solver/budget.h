#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>

namespace chainfall::solver {

/// When a piece of work must give up. Work that is bounded only by `states` repeats exactly.
struct Budget {
    std::optional<std::chrono::milliseconds> time = {};
    std::optional<std::uint64_t> states = {};
    std::size_t memoryBytes = std::size_t{256} << 20;
    int threads = 0; ///< 0: one for each core.
    /// Any thread may set it; the work ends within 20 ms.
    const std::atomic<bool>* cancelled = nullptr;

    bool isCancelled() const { return cancelled != nullptr && *cancelled; }
};

/// How many threads the work may use: at least 1.
int threadsFor(const Budget& budget);

} // namespace chainfall::solver
