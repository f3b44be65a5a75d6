#include "game/application.h"
#include "tests/bench/game/measures.h"
#include "tests/gui/rigs/game_rig.h"
#include "view/sound/device_speaker.h"

#include <QElapsedTimer>
#include <QProcess>

#include <cstdio>
#include <ctime>

namespace chainfall::bench {
namespace {

using namespace test;

/// Writes a line and quits once a screen has been painted and flushed.
class FirstFrameWatch : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() == QEvent::Paint && qobject_cast<Screen*>(watched)) {
            QCoreApplication::instance()->removeEventFilter(this);
            QTimer::singleShot(0, this, [] {
                std::puts("shown");
                std::fflush(stdout);
                QCoreApplication::quit();
            });
        }
        return false;
    }
};

void handleEventsFor(std::chrono::seconds time)
{
    QEventLoop loop;
    QTimer::singleShot(time, &loop, &QEventLoop::quit);
    loop.exec();
}

void reportCpu(const char* state)
{
    constexpr std::chrono::seconds time{5};
    handleEventsFor(std::chrono::seconds(3)); // For fades and echoes to end.
    const std::clock_t before = std::clock();
    handleEventsFor(time);
    const qreal used = static_cast<qreal>(std::clock() - before) / CLOCKS_PER_SEC;
    std::printf("CPU %s: %.2f%% of a core\n", state, 100 * used / time.count());
}

} // namespace

int runUntilFirstFrame(int argc, char** argv)
{
    qAddPreRoutine([] {
        QCoreApplication* application = QCoreApplication::instance();
        application->installEventFilter(new FirstFrameWatch(application));
    });
    return game::run(argc, argv);
}

void measureLaunch()
{
    const Sandbox files;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert(u"CHAINFALL_FIRST_FRAME"_s, u"1"_s);
    environment.insert(u"CHAINFALL_DATA_DIR"_s, files.dataFolder());
    std::array<qint64, 9> times{};
    for (qint64& time : times) {
        QProcess game;
        game.setProcessEnvironment(environment);
        QElapsedTimer stopwatch;
        stopwatch.start();
        game.start(QCoreApplication::applicationFilePath(), {});
        require(game.waitForReadyRead(), u"the game showed nothing"_s);
        time = stopwatch.elapsed();
        game.waitForFinished();
    }
    std::ranges::sort(times);
    std::printf("Launch to first frame: median %lld ms, worst %lld ms of %zu\n",
                times[times.size() / 2], times.back(), times.size());
}

void measureIdleCpu()
{
    const Sandbox files;
    files.writeSettings(R"("musicVolume": 0)");
    DeviceSpeaker device;
    const SpeakerInUse sound(device);
    Clock clock;
    game::GameWindow window(clock, files.dataFolder());
    showAndActivate(window);
    window.gamepads().watch();
    reportCpu("on the moving title");
    click(window, "arcade");
    click(window, "playEndless");
    press(Qt::Key_P);
    reportCpu("paused");
    window.openFile(u":/packs/2-stack-puzzles.json"_s, u"1"_s);
    reportCpu("over a still puzzle");
    press(Qt::Key_Escape, {}, 3);
    window.showMinimized();
    reportCpu("minimised");
}

} // namespace chainfall::bench
