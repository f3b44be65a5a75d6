#include "tests/bench/game/measures.h"
#include "tests/gui/rigs/game_rig.h"

#include <QElapsedTimer>

#include <cstdio>

namespace chainfall::bench {
namespace {

using namespace test;

constexpr int sceneTicks = 20 * ticksPerSecond;

struct FrameCost {
    qreal milliseconds = 0;
    int things = 0; ///< Filled cells and particles.
};

int thingsShownIn(game::VersusView& view)
{
    int things = 0;
    for (const int side : {0, 1}) {
        things += view.well(side).effects().particles().count();
        for (const Cell cell : stack::visibleArea) {
            things += view.duel().game(side).stack().well().at(cell).isEmpty() ? 0 : 1;
        }
    }
    return things;
}

/// A frame is both computers' thinking, the tick, the painting and the flush.
std::vector<FrameCost> costsOfRound(QSize window)
{
    constexpr int longest = 120 * ticksPerSecond;
    const Sandbox files;
    Clock clock(Clock::Drive::Manual);
    game::PlayerData player(files.dataFolder());
    const game::Side master{game::Device::Computer, ComputerPlayer::strongest, 5};
    game::VersusView view(clock, player.replays, {master, master}, Duel({{5, 5}, 1}));
    view.resize(window);
    showAndActivate(view);
    press(Qt::Key_P);

    std::vector<FrameCost> costs;
    while (!view.duel().isOver() && view.duel().tick() < longest) {
        QElapsedTimer stopwatch;
        stopwatch.start();
        clock.advance(1);
        QCoreApplication::processEvents();
        costs.push_back({static_cast<qreal>(stopwatch.nsecsElapsed()) / 1e6, thingsShownIn(view)});
    }
    return costs;
}

std::span<FrameCost> busiestSceneOf(std::span<FrameCost> costs)
{
    const auto thingsIn = [](std::span<FrameCost> scene) {
        return std::accumulate(scene.begin(), scene.end(), 0,
                               [](int sum, FrameCost cost) { return sum + cost.things; });
    };
    std::span<FrameCost> busiest = costs.first(std::min<std::size_t>(sceneTicks, costs.size()));
    for (std::size_t start = 0; start + sceneTicks <= costs.size(); start += ticksPerSecond) {
        busiest = std::max(busiest, costs.subspan(start, sceneTicks),
                           [&](auto one, auto other) { return thingsIn(one) < thingsIn(other); });
    }
    return busiest;
}

} // namespace

void measureFrames(QSize window)
{
    std::vector<FrameCost> costs = costsOfRound(window);
    const std::span<FrameCost> scene = busiestSceneOf(costs);
    const int most = std::ranges::max(scene, {}, &FrameCost::things).things;
    std::ranges::sort(scene, {}, &FrameCost::milliseconds);
    std::printf("Frame at %d x %d: median %.2f ms, 99th percentile %.2f ms, worst %.2f ms "
                "(the busiest %zu of %zu frames, up to %d cells and particles)\n",
                window.width(), window.height(), scene[scene.size() / 2].milliseconds,
                scene[scene.size() * 99 / 100].milliseconds, scene.back().milliseconds,
                scene.size(), costs.size(), most);
}

/// Each pair goes off on a 9 × 9 board of jelly, holes and crates, and all that follows is played.
void measureFramesWithPieces(QSize window)
{
    const Sandbox files;
    GameRig rig(files);
    rig.window.resize(window);
    std::vector<qreal> costs;
    for (const char* pair : {"b7-c7", "d7-e7", "f7-g7", "d4-e4", "f4-g4"}) {
        const Player player =
            rig.play(R"({"rules": "cascade", "seed": 1, "colors": 5, "makePowers": true,
            "board": ["-???????-", "?????????", "?RGBYRG??", "?????????", "??2?-?2??", "???***B??",
                      "3???????3", "?????????", "--?%%%?--"],
            "powers": {"b7": "row", "c7": "column", "d7": "row", "e7": "bomb", "f7": "bomb", "g7": "bomb", "g4": "bomb"},
            "jelly": ["111111111", "122222221", "1222.2221", "122222221", "122222221", "111111111", "........."]})");
        player.moveCursorTo(swapFrom(pair).first);
        press(Qt::Key_Space);
        press(Qt::Key_Right);
        while (player.game().tally().moves == 0 || !player.game().settled()) {
            QElapsedTimer stopwatch;
            stopwatch.start();
            rig.clock.advance(1);
            QCoreApplication::processEvents();
            costs.push_back(static_cast<qreal>(stopwatch.nsecsElapsed()) / 1e6);
        }
        press(Qt::Key_R);
    }
    std::ranges::sort(costs);
    std::printf(
        "Frame with pieces at %d x %d: median %.2f ms, 99th percentile %.2f ms, worst %.2f ms "
        "(%zu frames)\n",
        window.width(), window.height(), costs[costs.size() / 2], costs[costs.size() * 99 / 100],
        costs.back(), costs.size());
}

void measureInputLag()
{
    constexpr int presses = 200;
    constexpr qreal frameSeconds = 0.016;
    const Sandbox files;
    GameRig rig(files);
    QWidget& board = rig.play(R"({"board": ["RGBYPC"]})").view().board();
    int worst = 0;
    for (int count = 0; count < presses; ++count) {
        for (int frame = 0; frame < 15; ++frame) {
            rig.clock.passTime(frameSeconds);
        }
        const QImage before = board.grab().toImage();
        press(std::array{Qt::Key_Space, Qt::Key_Left, Qt::Key_Space, Qt::Key_Right}[count % 4]);
        int frames = 0;
        do {
            rig.clock.passTime(frameSeconds);
            ++frames;
        } while (board.grab().toImage() == before && frames < ticksPerSecond);
        worst = std::max(worst, frames);
    }
    std::printf("Key to a changed picture: at worst %d frame(s), in %d presses\n", worst, presses);
}

} // namespace chainfall::bench
