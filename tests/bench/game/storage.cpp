#include "formats/pack.h"
#include "game/data/saved_games.h"
#include "game/screens/pack_screen.h"
#include "model/stack/modes.h"
#include "tests/bench/game/measures.h"
#include "tests/gui/rigs/game_rig.h"

#include <cstdio>

namespace chainfall::bench {
namespace {

double millisecondsOf(const std::function<void()>& work)
{
    QElapsedTimer stopwatch;
    stopwatch.start();
    work();
    return static_cast<double>(stopwatch.nsecsElapsed()) / 1e6;
}

void writeManyPacks(const test::Sandbox& files, int packs, int levels)
{
    Pack pack;
    pack.entries.assign(levels, readEntry(R"({"title": "A level", "swaps": "settled",
        "board": ["G.....", "RRGRG."], "goal": {"clearAll": true}, "limits": {"moves": 2}})"));
    for (int number = 0; number < packs; ++number) {
        pack.info.id = "pack-" + std::to_string(number + 100);
        pack.info.title = "Title";
        files.write(("data/packs/" + pack.info.id + ".json").c_str(), writePack(pack));
    }
}

} // namespace

void measurePackList()
{
    const test::Sandbox files;
    writeManyPacks(files, 200, 1000);
    test::GameRig rig(files);
    const auto open = [&] {
        test::click(rig.window, "puzzles");
        rig.screen<game::PackScreen>().repaint();
    };
    const double first = millisecondsOf(open);
    const double filled = millisecondsOf([&] {
        test::require(test::eventually([&] { return rig.cards().last() == u"Title"; }), {});
    });
    test::press(Qt::Key_Escape);
    std::printf("The list of 200 packs of 1,000 levels: up in %.0f ms, filled in after %.1f s, "
                "up again in %.0f ms\n",
                first, filled / 1000, millisecondsOf(open));
}

/// Five swaps a second for half an hour, on a board that does not rise.
void measureSaving()
{
    const test::Sandbox files;
    Level level = stack::endlessLevel(1);
    level.rise.reset();
    Session session(Game(level, 1));
    for (int tick = 0; tick < 30 * 60 * ticksPerSecond; ++tick) {
        session.tick({tick % 12 == 0 ? std::optional(Swap::rightOf({0, 0})) : std::nullopt});
        session.forgetUndoPoints();
    }
    game::SavedGames saves(files.dataFolder());
    const auto slot = game::SaveSlot::ofContest({game::Mode::Endless, 1});
    double worst = 0;
    for (int trial = 0; trial < 20; ++trial) {
        worst =
            std::max(worst, millisecondsOf([&] { saves.keep(slot, game::savedGameOf(session)); }));
        saves.flush();
    }
    const double resuming = millisecondsOf([&] {
        test::require(
            saves.restore(slot, saves.load(slot).value(), level, Session::Undo::None).has_value(),
            {});
    });
    std::printf("A game of half an hour and %zu moves: saving takes the frame at most %.2f ms, "
                "resuming takes %.0f ms\n",
                session.moves().size(), worst, resuming);
}

} // namespace chainfall::bench
