#include "tests/bench/game/measures.h"
#include "tests/gui/rigs/game_rig.h"
#include "view/sound/device_speaker.h"

#include <cstdio>

namespace chainfall::bench {
namespace {

using namespace test;

/// Zero where the system does not say.
qreal residentMegabytes()
{
    for (const QByteArray& line : contentOf(u"/proc/self/status"_s).split('\n')) {
        if (line.startsWith("VmRSS:")) {
            return line.simplified().split(' ').at(1).toDouble() / 1024;
        }
    }
    return 0;
}

/// Every fourth frame is drawn.
void playVersusForASecond(GameRig& rig)
{
    constexpr int ticksInFrame = 4;
    for (int tick = 0; tick < ticksPerSecond; tick += ticksInFrame) {
        rig.clock.advance(ticksInFrame);
        if (rig.screen<game::VersusView>().banner().isVisible()) {
            press(Qt::Key_Return);
        }
    }
}

/// One move, the one that leaves the most, so that the game goes on for long.
void playClassicForASecond(GameRig& rig)
{
    const Player player = rig.player();
    if (player.game().isOver()) {
        return press(Qt::Key_Return);
    }
    player.swapByKeys(std::ranges::max(player.game().acceptedSwaps(), {}, [&](Swap tried) {
        Game after = player.game();
        swapAndSettle(after, tried);
        return after.acceptedSwaps().size();
    }));
}

void measureHalfAnHour(const char* mode, const char* startButton, void (*playASecond)(GameRig&))
{
    const Sandbox files;
    files.writeSettings(R"("mute": true, "versus": [{"device": "computer", "strength": 5},
                                                    {"device": "computer", "strength": 4}])");
    DeviceSpeaker device;
    const SpeakerInUse sound(device);
    GameRig rig(files);
    rig.window.resize(1280, 720);
    rig.window.gamepads().poll();
    click(rig.window, mode);
    click(rig.window, startButton);
    std::printf("Memory in %s, by the minute:", mode);
    for (int minute = 1; minute <= 30; ++minute) {
        for (int second = 0; second < 60; ++second) {
            playASecond(rig);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        }
        if (minute == 1 || minute % 5 == 0) {
            std::printf(" %d: %.1f MB;", minute, residentMegabytes());
        }
    }
    std::puts("");
}

} // namespace

void measureMemory()
{
    measureHalfAnHour("versus", "start", playVersusForASecond);
    measureHalfAnHour("cascade", "classic", playClassicForASecond);
}

} // namespace chainfall::bench
