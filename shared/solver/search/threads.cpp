#include "solver/search/threads.h"

#include <atomic>
#include <exception>
#include <new>
#include <system_error>
#include <thread>
#include <vector>

namespace chainfall::solver {
namespace {

/// Returns whether the system had a thread, and the memory for it.
template <typename Work>
bool addThread(std::vector<std::thread>& threads, const Work& work)
{
    try {
        threads.emplace_back(work, false);
        return true;
    } catch (const std::system_error&) {
        return false;
    } catch (const std::bad_alloc&) {
        return false;
    }
}

} // namespace

ThreadsRun runOnThreads(int wanted, const std::function<void(bool isCaller)>& work,
                        const std::function<void()>& stop)
{
    std::atomic<bool> ranOutOfMemory = false;
    std::atomic<bool> hasFailed = false;
    std::exception_ptr firstFailure;
    const auto guardedWork = [&](bool isCaller) {
        try {
            work(isCaller);
        } catch (const std::bad_alloc&) {
            ranOutOfMemory = true;
        } catch (...) {
            if (!hasFailed.exchange(true)) {
                firstFailure = std::current_exception();
                stop();
            }
        }
    };
    std::vector<std::thread> helpers;
    while (std::ssize(helpers) < wanted - 1 && addThread(helpers, guardedWork)) {
    }
    guardedWork(true);
    for (std::thread& helper : helpers) {
        helper.join();
    }
    if (firstFailure) {
        std::rethrow_exception(firstFailure);
    }
    return {static_cast<int>(helpers.size()) + 1, ranOutOfMemory};
}

} // namespace chainfall::solver
