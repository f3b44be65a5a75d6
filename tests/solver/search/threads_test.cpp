#include "solver/search/threads.h"

#include <gmock/gmock.h>

#include <atomic>
#include <thread>

namespace chainfall::solver {
namespace {

TEST(RunOnThreads, RunsTheWorkOnEachAndOnceOnTheCaller)
{
    std::atomic<int> callers = 0;
    std::atomic<int> others = 0;
    const ThreadsRun run = runOnThreads(
        4, [&](bool isCaller) { ++(isCaller ? callers : others); }, [] { FAIL(); });
    EXPECT_EQ(run.threads, 4);
    EXPECT_FALSE(run.ranOutOfMemory);
    EXPECT_EQ(callers, 1);
    EXPECT_EQ(others, 3);
}

TEST(RunOnThreads, StopsTheOthersAndPassesOnAnExceptionFromAnyOfThem)
{
    for (const bool callerThrows : {true, false}) {
        std::atomic<bool> stopped = false;
        const auto work = [&](bool isCaller) {
            if (isCaller == callerThrows) {
                throw std::runtime_error("failed");
            }
            while (!stopped) {
                std::this_thread::yield();
            }
        };
        EXPECT_THROW(runOnThreads(3, work, [&] { stopped = true; }), std::runtime_error);
    }
}

TEST(RunOnThreads, ReportsThatOneRanOutOfMemory)
{
    const auto work = [](bool isCaller) {
        if (!isCaller) {
            throw std::bad_alloc();
        }
    };
    EXPECT_TRUE(runOnThreads(2, work, [] { FAIL(); }).ranOutOfMemory);
}

} // namespace
} // namespace chainfall::solver
