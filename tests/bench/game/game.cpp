// The game's speed, with software rendering. It runs offscreen, unless QT_QPA_PLATFORM says
// otherwise. Arguments choose among: launch memory cpu frames input storage training.

#include "formats/translation.h"
#include "tests/bench/game/measures.h"

#include <QApplication>

int main(int argc, char* argv[])
{
    using namespace chainfall::bench;
    if (qEnvironmentVariableIsSet("CHAINFALL_FIRST_FRAME")) {
        return runUntilFirstFrame(argc, argv);
    }
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("QT_QPA_PLATFORM", QStringLiteral("offscreen")).toLatin1());
    const QApplication application(argc, argv);
    chainfall::installTranslations(QStringLiteral("en"));
    const QStringList chosen = QCoreApplication::arguments().mid(1);
    const auto wants = [&](const char* name) {
        return chosen.isEmpty() || chosen.contains(QLatin1String(name));
    };
    if (wants("launch")) {
        measureLaunch();
    }
    if (wants("memory")) {
        measureMemory();
    }
    if (wants("cpu")) {
        measureIdleCpu();
    }
    if (wants("frames")) {
        measureFrames({1280, 720});
        measureFrames({1920, 1080});
        measureFramesWithPieces({1280, 720});
        measureFramesWithPieces({1920, 1080});
    }
    if (wants("input")) {
        measureInputLag();
    }
    if (wants("storage")) {
        measurePackList();
        measureSaving();
    }
    if (wants("training")) {
        measureTraining();
    }
}
