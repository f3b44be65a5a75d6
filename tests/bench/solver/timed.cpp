// How many levels of a pack the timed search wins, without their stored solutions.
//
//     bench_timed PACK [SECONDS [POSITION...]]

#include "solver/timed.h"
#include "formats/pack.h"
#include "model/script.h"
#include "tests/bench/timing.h"

#include <QStringList>

#include <cstdio>

using namespace chainfall;

namespace {

bool measure(Level level, int position, double seconds)
{
    level.solution.clear();
    const std::chrono::milliseconds time(static_cast<int>(seconds * 1000));
    const bench::Stopwatch stopwatch;
    const solver::Options options{.budget = {.time = time, .threads = 1}};
    const solver::Result result = solver::solveTimed(Game(level, 0), options);
    const bool won = result.status == solver::Status::Solved && wins(level, result.solutions[0]);
    std::printf("%4d %-7s %6.2f s of CPU %9llu states %4d swaps\n", position,
                won ? "won" : "unknown", stopwatch.cpuSeconds(),
                static_cast<unsigned long long>(result.states),
                won ? swapCount(result.solutions[0]) : 0);
    std::fflush(stdout);
    return won;
}

} // namespace

int main(int argc, char** argv)
{
    const QStringList arguments(argv + 1, argv + argc);
    if (arguments.empty()) {
        std::puts("Timed search: skipped. Usage: bench_timed PACK [SECONDS [POSITION...]]");
        return 0;
    }
    const LoadedPack loaded = loadPack(arguments[0]);
    if (!loaded.pack) {
        std::fprintf(stderr, "%s\n", qPrintable(messagesOf(loaded, arguments[0]).join(u'\n')));
        return 2;
    }
    const double seconds = arguments.value(1, QStringLiteral("10")).toDouble();
    const QStringList chosen = arguments.mid(2);
    int position = 0;
    int tried = 0;
    int won = 0;
    for (const PackEntry& entry : loaded.pack->entries) {
        ++position;
        if (chosen.empty() || chosen.contains(QString::number(position))) {
            ++tried;
            won += !entry.isBroken() && measure(entry.level, position, seconds) ? 1 : 0;
        }
    }
    std::printf("Timed search: %d of %d won in %g s each\n", won, tried, seconds);
    return 0;
}
