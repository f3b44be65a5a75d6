// Commands in a process that has too little address space for its threads or its data.

#include "tests/cli/running.h"

// The sanitizers reserve terabytes of address space.
#if defined(Q_OS_LINUX) && !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)

#include <sys/resource.h>
#include <unistd.h>

#include <fstream>
#include <iostream>

namespace chainfall::test {
namespace {

/// Leaves this process so much more address space than it uses now.
void leaveMegabytes(rlim_t megabytes)
{
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    const rlim_t bytes = pages * sysconf(_SC_PAGESIZE) + (megabytes << 20);
    const rlimit limit{bytes, bytes};
    setrlimit(RLIMIT_AS, &limit);
}

/// Ends the process with the command's status, after printing all that it said.
[[noreturn]] void runWithin(rlim_t megabytes, const QStringList& arguments)
{
    leaveMegabytes(megabytes);
    std::_Exit(cli::run(arguments, std::cerr, std::cerr));
}

class Shortage : public testing::Test {
protected:
    /// A new process has no threads' stacks or heaps left over from other tests.
    Shortage() { GTEST_FLAG_SET(death_test_style, "threadsafe"); }
};

TEST_F(Shortage, GenerateMakesTheSamePackWithTheThreadsThatItGets)
{
    const QStringList recipe{"generate", "--moves", "3", "--count", "8", "-o", "-"};
    const auto generateTwice = [&](rlim_t megabytes) {
        leaveMegabytes(megabytes);
        const CliResult crowded = runCli(recipe + QStringList{"--threads", "256"});
        const CliResult alone = runCli(recipe + QStringList{"--threads", "1"});
        std::_Exit(crowded.status == 0 && crowded.out == alone.out ? 0 : 1);
    };
    for (const rlim_t megabytes : {6, 40, 1900}) { // The first has no room for one thread's stack.
        EXPECT_EXIT(generateTwice(megabytes), testing::ExitedWithCode(0), "") << megabytes;
    }
}

TEST_F(Shortage, SolveGivesTheSameAnswerWithTheThreadsThatItGets)
{
    const QString hard = QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/solver/hard.json");
    for (const rlim_t megabytes : {6, 40, 1900}) {
        EXPECT_EXIT(
            runWithin(megabytes, {"solve", hard, "--level", "2", "--count", "--threads", "256"}),
            testing::ExitedWithCode(0), "solved in 9 moves?.*, in 1946 ways");
    }
}

TEST_F(Shortage, OfMemoryEndsACommandWithAMessage)
{
    const auto checkLargePack = [] {
        std::ostringstream out;
        int status = 0;
        {
            const ScratchFolder folder;
            const QString path =
                folder.write("p.json", R"({"format": "chainfall-pack", "version": 1, "levels": [)"
                                           + QByteArray("{},").repeated(99'999) + "{}]}");
            leaveMegabytes(30);
            status = cli::run({"check", path}, out, std::cerr);
        }
        std::_Exit(status);
    };
    EXPECT_EXIT(checkLargePack(), testing::ExitedWithCode(2), "chainfall-cli: out of memory");
}

} // namespace
} // namespace chainfall::test

#endif
