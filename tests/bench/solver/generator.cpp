// How fast the generator makes puzzles, on all cores.

#include "solver/generator.h"
#include "solver/difficulty.h"
#include "tests/bench/timing.h"

#include <cstdio>

using namespace chainfall;

namespace {

struct Workload {
    const char* name;
    solver::Recipe recipe;
    std::optional<double> targetSeconds = {};
};

bool measure(const Workload& workload)
{
    const bench::Stopwatch stopwatch;
    const solver::Generated made = solver::generate(workload.recipe);
    const double seconds = stopwatch.wallSeconds();
    std::printf("%3zu puzzles of %d moves, %-11s %6.2f s, %6.2f s of CPU", made.levels.size(),
                workload.recipe.moves, workload.name, seconds, stopwatch.cpuSeconds());
    if (workload.targetSeconds) {
        std::printf(" (target %g s)", *workload.targetSeconds);
    }
    std::printf("\n");
    return made.shortfall == solver::Generated::Shortfall::None
           && seconds <= workload.targetSeconds.value_or(seconds);
}

void measureDifficulty(int difficulty)
{
    constexpr int puzzles = 20;
    int exact = 0;
    double slowest = 0;
    for (Seed seed = 1; seed <= puzzles; ++seed) {
        const bench::Stopwatch stopwatch;
        const Game game(solver::puzzleOfDifficulty(difficulty, seed).value());
        slowest = std::max(slowest, stopwatch.wallSeconds());
        exact +=
            solver::difficultyOf(game, solver::solve(game, {.count = true})) == difficulty ? 1 : 0;
    }
    std::printf("Difficulty %2d: %2d of %d rated exactly so, the slowest made in %.2f s\n",
                difficulty, exact, puzzles, slowest);
}

} // namespace

int main()
{
    const std::vector<Workload> workloads{
        {"Stack", {.moves = 3, .count = 100}, 2},
        {"Stack", {.moves = 5, .count = 20}, 10},
        {"Stack", {.moves = 6, .count = 10}},
        {"Stack", {.moves = 7, .count = 10}},
        {"30 blocks", {.moves = 4, .count = 10, .blocks = 30}},
        {"6 stones", {.moves = 4, .count = 10, .stones = 6}},
        {"chain of 5", {.moves = 4, .count = 10, .chain = 5}},
        {"garbage", {.moves = 4, .count = 10, .garbage = true}},
        {"Cascade", {.rules = RuleSet::Cascade, .moves = 3, .count = 100}},
        {"Cascade", {.rules = RuleSet::Cascade, .moves = 7, .count = 10}},
    };
    bool allHold = true;
    for (const Workload& workload : workloads) {
        allHold = measure(workload) && allHold;
    }
    for (int difficulty = 1; difficulty <= 10; ++difficulty) {
        measureDifficulty(difficulty);
    }
    return allHold ? 0 : 1;
}
