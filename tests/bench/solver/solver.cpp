// Times the exact solver beside the plain search. docs/performance.md explains the rows.

#include "formats/pack.h"
#include "solver/verdict.h"
#include "tests/bench/timing.h"
#include "tests/solver/plain_search.h"

#include <QCommandLineParser>
#include <QCoreApplication>

#include <algorithm>
#include <thread>

namespace {

using namespace chainfall;
using namespace std::chrono_literals;
using Levels = std::vector<Level>;

constexpr solver::Budget oneThread{.threads = 1};

struct Seconds {
    double cpu = 0;
    double wall = 0;
};

template <typename Work>
Seconds timeOf(Work work)
{
    const bench::Stopwatch stopwatch;
    work();
    return {stopwatch.cpuSeconds(), stopwatch.wallSeconds()};
}

[[noreturn]] void fail(const QString& message)
{
    std::fprintf(stderr, "bench_solver: %s\n", qPrintable(message));
    std::exit(1);
}

Levels levelsIn(const QString& path)
{
    const LoadedPack loaded = loadPack(path);
    if (!loaded.pack || loaded.pack->entries.empty()) {
        fail(path + " holds no levels\n" + messagesOf(loaded, path).join(u'\n'));
    }
    Levels levels;
    for (const PackEntry& entry : loaded.pack->entries) {
        levels.push_back(entry.level);
    }
    return levels;
}

/// The CPU time that the solver and the plain search take for one solution of each level.
struct Race {
    int solved = 0;
    int plainFinished = 0;
    double solver = 0;
    double solverWorst = 0;
    double plain = 0;
    double plainWorst = 0;
    double solverWherePlainFinished = 0;

    void run(const Level& level, std::optional<int> mostMoves, std::chrono::milliseconds patience)
    {
        const Game game(level);
        solver::Result result;
        const double solverTime = bench::secondsFor(
            [&] { result = solver::solve(game, {.maxMoves = mostMoves, .budget = oneThread}); });
        solved += result.status == solver::Status::Solved ? 1 : 0;
        solver += solverTime;
        solverWorst = std::max(solverWorst, solverTime);

        const test::PlainOptions options{
            mostMoves.value_or(level.limits.moves.value_or(result.fewestMoves)), false, patience};
        test::PlainAnswer answer;
        const double plainTime =
            bench::secondsFor([&] { answer = test::plainSearch(game, options); });
        if (!answer.finished) {
            return;
        }
        if (answer.solutions != result.solutions) {
            fail("the searches disagree on " + QString::fromStdString(level.id));
        }
        ++plainFinished;
        plain += plainTime;
        plainWorst = std::max(plainWorst, plainTime);
        solverWherePlainFinished += solverTime;
    }
};

void race(const char* name, const Levels& levels, std::optional<int> mostMoves,
          std::chrono::milliseconds patience)
{
    Race race;
    for (const Level& level : levels) {
        race.run(level, mostMoves, patience);
    }
    std::printf("%s\n  solver: %d of %zu solved, %.1f ms of CPU in all, %.1f ms at worst\n", name,
                race.solved, levels.size(), race.solver * 1e3, race.solverWorst * 1e3);
    std::printf("  plain:  %d finished within %.1f s each", race.plainFinished,
                std::chrono::duration<double>(patience).count());
    if (race.plainFinished > 0) {
        std::printf(", %.2f s of CPU in all, %.2f s at worst: %.0f times the solver on those",
                    race.plain, race.plainWorst, race.plain / race.solverWherePlainFinished);
    }
    std::printf("\n");
}

void solveDeeply(const char* name, const Levels& levels, bool count)
{
    std::printf("%s, on %d threads\n", name, solver::threadsFor({}));
    const Seconds total = timeOf([&] {
        for (const Level& level : levels) {
            const solver::Result result = solver::solve(Game(level), {.count = count});
            std::printf("  %s: %d moves, %s states%s\n", level.id.c_str(), result.fewestMoves,
                        std::to_string(result.states).c_str(),
                        result.count ? (", " + std::to_string(*result.count) + " solutions").c_str()
                                     : "");
        }
    });
    std::printf("  %.2f s, %.2f s of CPU\n", total.wall, total.cpu);
}

void judgeAll(const Levels& levels)
{
    std::vector<double> times;
    double worstOfAll = 0;
    for (const Level& level : levels) {
        solver::Verdict verdict;
        const double time = bench::secondsFor([&] { verdict = solver::judge(level, oneThread); });
        worstOfAll = std::max(worstOfAll, time * 1e3);
        if (verdict.kind == solver::Verdict::Kind::Solvable && verdict.moves == 4) {
            times.push_back(time * 1e3);
        }
    }
    std::printf("Verdicts, with count and difficulty\n  all: %.1f ms of CPU at worst\n",
                worstOfAll);
    if (!times.empty()) {
        std::ranges::sort(times);
        std::printf("  the %zu of four moves: median %.2f ms, %.2f ms at worst\n", times.size(),
                    times[times.size() / 2], times.back());
    }
}

void solveTinyPuzzle()
{
    constexpr int calls = 20'000;
    const Game game(readEntry(R"({"board": ["RR.R.."], "goal": {"clearAll": true}})").level);
    const Seconds total = timeOf([&] {
        for (int call = 0; call < calls; ++call) {
            solver::solve(game, {.count = true});
        }
    });
    std::printf("A one-move puzzle\n  %.1f us of CPU a call\n", total.cpu * 1e6 / calls);
}

void cancelSearches(const Level& level)
{
    double worst = 0;
    for (auto delay = 1ms; delay < 5s; delay *= 4) {
        std::atomic<bool> cancelled = false;
        std::thread search([&] {
            solver::solve(Game(level), {.count = true, .budget = {.cancelled = &cancelled}});
        });
        std::this_thread::sleep_for(delay);
        cancelled = true;
        worst = std::max(worst, timeOf([&] { search.join(); }).wall);
    }
    std::printf("Cancelling the last hard level after 1, 4, 16 ... 4096 ms\n  %.1f ms at worst\n",
                worst * 1e3);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QString data = QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/solver");
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addOptions({
        {"puzzles", "Ordinary puzzles.", "PACK", data + "/small.json"},
        {"small", "Small puzzles, some with garbage.", "PACK", data + "/small.json"},
        {"hard", "Deep puzzles, the deepest last.", "PACK", data + "/hard.json"},
        {"slow", "Also solve the last hard level."},
    });
    parser.process(application);
    const Levels puzzles = levelsIn(parser.value("puzzles"));
    const Levels hard = levelsIn(parser.value("hard"));
    Levels garbage = levelsIn(parser.value("small"));
    std::erase_if(garbage, [](const Level& level) { return level.garbage.empty(); });

    std::setvbuf(stdout, nullptr, _IONBF, 0);
    race("Puzzles", puzzles, std::nullopt, 10s);
    race("Garbage levels", garbage, std::nullopt, 10s);
    race("Hard levels to depth 7", hard, 7, 1s);
    judgeAll(puzzles);
    solveTinyPuzzle();
    cancelSearches(hard.back());
    solveDeeply("Hard levels but the last, counted", {hard.begin(), hard.end() - 1}, true);
    if (parser.isSet("slow")) {
        solveDeeply("The last hard level, one solution", {hard.back()}, false);
    }
}
