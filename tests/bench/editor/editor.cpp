// How long an author waits, in the editor's real window, drawn offscreen at 1280 by 720.

#include "editor/document/list_edits.h"
#include "editor/overview/overview.h"
#include "solver/generator.h"
#include "tests/gui/rigs/editor_rig.h"
#include "tests/support/heap_in_use.h"

#include <QLineEdit>
#include <QScrollBar>
#include <QTableView>

#include <cstdio>

namespace chainfall::test {
namespace {

/// Until the window has been drawn again.
double millisecondsOf(const std::function<void()>& act)
{
    QElapsedTimer timer;
    timer.start();
    act();
    QCoreApplication::processEvents();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

void report(
    const char* what, int times, const std::function<void(int)>& act,
    const std::function<void(int)>& prepare = [](int) {})
{
    std::vector<double> taken;
    for (int time = 0; time < times; ++time) {
        prepare(time);
        taken.push_back(millisecondsOf([&] { act(time); }));
    }
    std::ranges::sort(taken);
    std::printf("%-52s median %7.1f ms, worst %7.1f ms\n", what, taken[taken.size() / 2],
                taken.back());
}

QString writeLargePack(const Sandbox& files, const std::vector<Level>& puzzles, int size)
{
    Pack pack;
    for (int index = 0; index < size; ++index) {
        Level level = puzzles[index % puzzles.size()];
        level.id = std::to_string(index);
        level.title = "Puzzle " + level.id;
        level.section = "Section " + std::to_string(index / 50);
        pack.entries.push_back({level});
    }
    return files.write("large.json", writePack(pack));
}

/// The last block is erased, and then painted back.
void benchmarkVerdict(const Sandbox& files, const std::vector<Level>& puzzles)
{
    EditorRig rig(files);
    rig.window.start(writeLargePack(files, puzzles, static_cast<int>(puzzles.size())));
    rig.problems();
    Cell cell;
    const auto pickAndErase = [&](int index) {
        rig.document().setCurrent(index);
        for (const Cell filled : rig.level().board->area()) {
            cell = rig.level().board->at(filled) == Color::None ? cell : filled;
        }
        rig.clickCell(cell, Qt::LeftButton, Qt::AltModifier);
        rig.clickCell(cell, Qt::RightButton);
        rig.verdict();
    };
    const auto paintBack = [&](int) {
        rig.clickCell(cell);
        require(rig.verdict().startsWith(u"Solvable in 4"), rig.verdict());
    };
    report("stroke to verdict, 4-move puzzles", static_cast<int>(puzzles.size()), paintBack,
           pickAndErase);
}

void benchmarkOverview(EditorRig& rig)
{
    std::optional<editor::Overview> overview;
    report("10,000 levels: open the overview", 5,
           [&](int) { overview.emplace(rig.document(), rig.window.prover(), &rig.window).show(); });
    QScrollBar* bar = overview->findChild<QListView*>()->verticalScrollBar();
    report("10,000 levels: scroll the overview", 50,
           [&](int time) { bar->setValue(bar->maximum() / 50 * time); });
    report("10,000 levels: sort the overview", editor::LevelTable::Columns, [&](int column) {
        overview->findChild<QTableView*>()->sortByColumn(column, Qt::DescendingOrder);
    });
    overview.reset();
    showAndActivate(rig.window);
}

/// Until the search, the prover is at work on the other levels.
/// The last has no limit and is never won, so each of its games is as long as any can be.
void benchmarkBotVerdict(const Sandbox& files)
{
    EditorRig rig(files);
    const std::array templates{"jellyStage", "crateStage", "acornStage", "cascadeStage"};
    const auto prepare = [&](int index) {
        rig.chooseInMenu(templates.at(index));
        if (index + 1 == std::ssize(templates)) {
            rig.fill("goal.score", u"900000000"_s);
            rig.document().editLevel({}, [](Level& level) { level.limits = {}; });
        }
        click(rig.window, "brushCrate1");
    };
    const auto paint = [&](int) {
        rig.clickCell("d4");
        require(eventually([&] { return rig.window.prover().isJudged(rig.document().entry()); })
                    && rig.window.prover().proofOf(rig.document().entry())->bots.games() > 0,
                u"no bot has played"_s);
    };
    report("stroke to the bots' first verdict", std::ssize(templates), paint, prepare);
}

void benchmarkLargePack(const Sandbox& files, const std::vector<Level>& puzzles)
{
    const QString path = writeLargePack(files, puzzles, 10'000);
    EditorRig rig(files);
    report("10,000 levels: open", 5, [&](int) { rig.window.start(path); });
    QScrollBar* bar = rig.list().verticalScrollBar();
    report("10,000 levels: scroll to a new page", 100,
           [&](int time) { bar->setValue(bar->maximum() / 100 * time); });
    report("10,000 levels: go to another level", 100, [&](int) { press(Qt::Key_PageDown); });
    report("10,000 levels: paint a cell", 60, [&](int time) {
        rig.clickCell(Cell{time % 6, time / 6 + 2});
    });
    report("10,000 levels: duplicate a level", 20,
           [&](int) { press(Qt::Key_D, Qt::ControlModifier); });
    report("10,000 levels: undo", 80, [&](int) { press(Qt::Key_Z, Qt::ControlModifier); });
    rig.problems();
    report("10,000 levels: search verdicts and tags", 20, [&](int time) {
        visible<QLineEdit>(rig.window, "search").setText(time % 2 == 0 ? u"drops"_s : QString());
    });
    benchmarkOverview(rig);
    report("10,000 levels: save", 3, [&](int) { press(Qt::Key_S, Qt::ControlModifier); });
}

void benchmarkHistory()
{
    constexpr int steps = 50;
    editor::Document document;
    Pack pack;
    for (int index = 0; index < mostLevels; ++index) {
        pack.entries.emplace_back().level.id = std::to_string(index);
    }
    document.reset(pack);
    const std::int64_t before = heapInUse();
    for (int step = 0; step < steps; ++step) {
        editor::moveLevels(document, {0}, mostLevels);
    }
    std::printf("%-52s %7.0f bytes\n", "100,000 levels: history of a move from first to last",
                static_cast<double>(heapInUse() - before) / steps);
}

} // namespace
} // namespace chainfall::test

int main(int argc, char* argv[])
{
    using namespace chainfall;
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const test::Sandbox files;
    std::vector<Level> puzzles = solver::generate({.moves = 4, .count = 30, .blocks = 15}).levels;
    std::ranges::copy(solver::generate({.moves = 4, .count = 10, .garbage = true}).levels,
                      std::back_inserter(puzzles));
    test::benchmarkVerdict(files, puzzles);
    test::benchmarkBotVerdict(files);
    test::benchmarkLargePack(files, puzzles);
    test::benchmarkHistory();
}
