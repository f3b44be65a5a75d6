// The maker of exercises, and the review of games. Arguments are replays to review.

#include "formats/replay/replay_file.h"
#include "solver/canonical.h"
#include "solver/exercise_maker.h"
#include "solver/review.h"
#include "tests/bench/timing.h"

#include <cstdio>
#include <set>

namespace chainfall::bench {
namespace {

/// As training does, it asks for none of those that it has had.
void measureExercises(int rating, int count)
{
    std::set<std::string> ids;
    std::set<std::string> forms;
    std::vector<double> times;
    std::vector<int> misses;
    for (int seed = 0; seed < count; ++seed) {
        const Stopwatch stopwatch;
        const solver::Exercise made =
            solver::makeExercise({rating}, seed, {}, [&](const std::string& id) {
                return ids.contains(id);
            }).value();
        times.push_back(1000 * stopwatch.cpuSeconds());
        misses.push_back(std::abs(made.rating - rating));
        ids.insert(made.level.id);
        forms.insert(solver::canonicalForm(made.level));
    }
    std::ranges::sort(times);
    std::ranges::sort(misses);
    std::printf("Rating %4d: %zu different of %d; median %.0f ms, worst %.0f ms; points off: "
                "median %d, worst %d\n",
                rating, forms.size(), count, times[count / 2], times.back(), misses[count / 2],
                misses.back());
}

void measureReview(const Replay& replay, const char* name)
{
    for (int player = 0; player < std::ssize(replay.result.players); ++player) {
        const Stopwatch stopwatch;
        const std::size_t found = solver::missedChances(replay, player).size();
        std::printf("%s, player %d, %d s: %zu chances in %.2f s by the clock\n", name, player + 1,
                    replay.result.ticks / ticksPerSecond, found, stopwatch.wallSeconds());
    }
}

/// The most work that a review can be: a full board that changes all the time, and is always still.
Replay twoMinutesOfDithering()
{
    Level level;
    level.board = Grid();
    for (const Cell cell : Area{{0, 0}, stack::columns, stack::visibleRows - 1}) {
        level.board->set(cell, nthColor((cell.column + 2 * cell.row) % 5));
    }
    Game game(level, 1);
    Moves moves;
    for (Random random(1); game.tick() < 120 * ticksPerSecond;) {
        const Swap swap = Swap::rightOf({random.below(5), random.below(11)});
        const bool swaps = game.tick() % 15 == 0
                           && solver::walkThrough(game, untimed({swap})).front().clears.empty();
        if (game.step({swaps ? std::optional(swap) : std::nullopt}).swapped) {
            moves.push_back({swap, game.tick()});
        }
    }
    return replayOf(game, moves);
}

} // namespace
} // namespace chainfall::bench

int main(int argc, char* argv[])
{
    using namespace chainfall;
    for (const char* path : std::span(argv, argc).subspan(1)) {
        bench::measureReview(loadReplay(QString::fromLocal8Bit(path)).replay.value(), path);
    }
    bench::measureReview(bench::twoMinutesOfDithering(), "Dithering on a full board");
    if (argc == 1) {
        for (const int rating : {650, 1000, 1400, 1700, 2000}) {
            bench::measureExercises(rating, rating < 2000 ? 1000 : 100);
        }
    }
}
