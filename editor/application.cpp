#include "editor/application.h"

#include "editor/editor_window.h"
#include "formats/files.h"
#include "formats/translation.h"
#include "view/sound/device_speaker.h"

#include <QCommandLineParser>
#include <QSemaphore>
#include <QThreadPool>

namespace chainfall::editor {
namespace {

/// Qt aborts if it finds no display, or none of the kind that -platform names.
std::unique_ptr<QCoreApplication> startOrExit(int& argc, char** argv)
{
    static QtMessageHandler usual = nullptr;
    usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            usual(type, context, text);
            if (type == QtFatalMsg) {
                std::_Exit(EXIT_FAILURE);
            }
        });
    auto application = startApplication(argc, argv, QStringLiteral("chainfall-editor"));
    qInstallMessageHandler(usual);
    return application;
}

/// Qt paints with the global pool, and waits for ever if that cannot start a thread. So its threads
/// are started before a search can have taken the memory for them, and are kept.
void keepPaintingThreads()
{
    constexpr int most = 4;
    QThreadPool& pool = *QThreadPool::globalInstance();
    pool.setExpiryTimeout(-1);
    pool.setMaxThreadCount(std::min(most, pool.maxThreadCount()));
    const auto allStarted = std::make_shared<QSemaphore>();
    for (int thread = 0; thread < pool.maxThreadCount(); ++thread) {
        pool.start([allStarted] { allStarted->acquire(); });
    }
    allStarted->release(pool.maxThreadCount());
}

} // namespace

int run(int argc, char** argv)
{
    const auto application = startOrExit(argc, argv);
    installTranslations(Preferences(userDataFolder()).startingLanguage());

    QCommandLineParser parser;
    parser.setApplicationDescription(EditorWindow::tr("Makes, proves and tests Chainfall levels."));
    parser.addPositionalArgument(QStringLiteral("FILE"),
                                 EditorWindow::tr("A pack, a card or a share code to open."),
                                 QStringLiteral("[FILE]"));
    const QCommandLineOption level(
        QStringLiteral("level"),
        EditorWindow::tr("Go to this level: its id, or its position from 1."), QStringLiteral("L"));
    parser.addOption(level);
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(*application);

    keepPaintingThreads();
    DeviceSpeaker device;
    const SpeakerInUse sound(device);
    Clock clock;
    EditorWindow window(clock, userDataFolder());
    try {
        window.show();
        window.start(parser.positionalArguments().value(0), parser.value(level));
        return QCoreApplication::exec();
    } catch (const std::bad_alloc&) {
        // Qt's widgets cannot be used again once an exception has passed through them.
        window.rescueWork();
        qCritical().noquote() << EditorWindow::tr(
            "The editor ran out of memory. Start it again to recover any unsaved work.");
        std::_Exit(EXIT_FAILURE);
    }
}

} // namespace chainfall::editor
