// How soon suggestions come, by the clock and on every core.

#include "solver/suggest.h"
#include "formats/pack.h"
#include "model/stack/well.h"
#include "solver/design/cells.h"
#include "solver/generator.h"
#include "tests/bench/timing.h"

#include <QCommandLineParser>

#include <cstdio>

namespace {

using namespace chainfall;
using namespace std::chrono_literals;
using Levels = std::vector<Level>;

/// Heaps of 14 to 26 blocks in columns of up to 6, to take 3 to 5 moves.
Levels randomOutlines(int count)
{
    Random random(1);
    Levels levels;
    while (std::ssize(levels) < count) {
        Level level;
        level.board = Grid();
        level.swaps = Swaps::Settled;
        level.goal.clearAll = true;
        level.limits.moves = random.between(3, 5);
        for (int column = 0; column < stack::columns; ++column) {
            for (const Cell cell : Area{{column, 0}, 1, random.between(0, 6)}) {
                level.board->set(cell, Color::Red);
            }
        }
        if (Range{14, 26}.contains(level.board->count(Color::Red))) {
            levels.push_back(level);
        }
    }
    return levels;
}

Levels generatedPuzzles()
{
    Levels levels;
    for (const int moves : {3, 4}) {
        for (const solver::Recipe& recipe :
             {solver::Recipe{.moves = moves, .count = 30},
              solver::Recipe{.moves = moves, .count = 10, .garbage = true},
              solver::Recipe{.rules = RuleSet::Cascade, .moves = moves, .count = 10}}) {
            std::ranges::copy(solver::generate(recipe).levels, std::back_inserter(levels));
        }
    }
    return levels;
}

/// One block gets another colour, so that the level cannot be won.
Levels spoilt(Levels levels)
{
    Random random(1);
    for (Level& level : levels) {
        const Level whole = level;
        while (solver::solve(Game(level)).status == solver::Status::Solved) {
            level = whole;
            level.board->set(random.pick(solver::design::blocksOf(whole)),
                             nthColor(random.below(5)));
        }
    }
    return levels;
}

void measure(const char* what, const Levels& levels, solver::Want want,
             std::chrono::milliseconds time)
{
    std::vector<double> firsts;
    int small = 0;
    for (const Level& level : levels) {
        const bench::Stopwatch watch;
        std::optional<double> first;
        const solver::Suggestions found =
            solver::suggest(level, {.want = want}, {.time = time},
                            [&](const auto&) { first = first.value_or(watch.wallSeconds()); });
        if (first) {
            firsts.push_back(*first);
            small += found.variants.front().changed.size() <= 3 ? 1 : 0;
        }
    }
    std::ranges::sort(firsts);
    std::printf("%-22s %3zu of %3zu in %.0f s, %3d by three cells at most; first after %.0f ms, "
                "worst %.0f ms\n",
                what, firsts.size(), levels.size(), std::chrono::duration<double>(time).count(),
                small, firsts.empty() ? 0 : firsts[firsts.size() / 2] * 1e3,
                firsts.empty() ? 0 : firsts.back() * 1e3);
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QCommandLineParser parser;
    parser.addHelpOption();
    parser.addPositionalArgument("OUTLINES", "A pack of further shapes to colour.");
    parser.process(application);
    for (const QString& path : parser.positionalArguments()) {
        Levels shapes;
        std::ranges::transform(loadPack(path).pack.value().entries, std::back_inserter(shapes),
                               &PackEntry::level);
        measure("Colouring the pack", shapes, solver::Want::Colors, 3s);
    }
    const Levels puzzles = generatedPuzzles();
    measure("Colouring random heaps", randomOutlines(60), solver::Want::Colors, 3s);
    measure("Solvable", spoilt(puzzles), solver::Want::Solvable, 2s);
    measure("Harder", puzzles, solver::Want::Harder, 2s);
    measure("Easier", puzzles, solver::Want::Easier, 2s);
}
