#pragma once

#include <functional>

namespace chainfall::solver {

struct ThreadsRun {
    int threads = 1; ///< How many worked, the caller's included.
    bool ranOutOfMemory = false; ///< Some of the work was left undone.
};

/// Runs `work` on the caller's thread and on as many others, up to `wanted` in all, as the system
/// gives, and waits for them. If one throws anything but std::bad_alloc, `stop` is called to end
/// the others, and the exception then reaches the caller.
ThreadsRun runOnThreads(int wanted, const std::function<void(bool isCaller)>& work,
                        const std::function<void()>& stop);

} // namespace chainfall::solver
