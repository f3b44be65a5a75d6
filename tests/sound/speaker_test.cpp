#include "view/sound/device_speaker.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <atomic>

namespace chainfall::test {
namespace {

TEST(SpeakerInUse, PutsBackTheOneBefore)
{
    const Speaker* silent = &speaker();
    Speaker outer;
    Speaker inner;
    {
        const SpeakerInUse usingOuter(outer);
        {
            const SpeakerInUse usingInner(inner);
            EXPECT_EQ(&speaker(), &inner);
        }
        EXPECT_EQ(&speaker(), &outer);
    }
    EXPECT_EQ(&speaker(), silent);
}

TEST(DeviceSpeaker, TakesEveryCallQuietlyWithoutADevice)
{
    const QTemporaryDir folder;
    qputenv("XDG_CONFIG_HOME", folder.path().toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", folder.path().toLocal8Bit());
    qputenv("PULSE_SERVER", "unix:" + folder.filePath("none").toLocal8Bit());
    int argumentCount = 1;
    std::string name = "sound_tests";
    char* argument = name.data();
    const QCoreApplication application(argumentCount, &argument);
    static std::atomic<int> warnings = 0;
    const auto handler = qInstallMessageHandler(
        [](QtMsgType, const QMessageLogContext&, const QString&) { ++warnings; });

    for (int life = 0; life < 20; ++life) {
        DeviceSpeaker output;
        output.setVolumes({1, 1});
        for (int call = 0; call < life * 10; ++call) {
            output.play({static_cast<Sound>(call % soundCount)});
            output.setMusic(static_cast<Music>(call % 4));
            output.setHurry(call % 2 == 0);
        }
    }
    qInstallMessageHandler(handler);
    EXPECT_LE(warnings, 1); // Qt says once that it found no server.
}

} // namespace
} // namespace chainfall::test
