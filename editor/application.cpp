#include "editor/application.h"

#include "editor/editor_window.h"
#include "formats/files.h"
#include "formats/translation.h"
#include "view/sound/device_speaker.h"

#include <QCommandLineParser>

namespace chainfall::editor {

int run(int argc, char** argv)
{
    const auto application = startApplication(argc, argv, QStringLiteral("chainfall-editor"));
    installTranslations(Preferences(userDataFolder()).startingLanguage());

    QCommandLineParser parser;
    parser.setApplicationDescription(EditorWindow::tr("Makes, proves and tests Chainfall levels."));
    parser.addPositionalArgument(QStringLiteral("FILE"), EditorWindow::tr("A pack to open."),
                                 QStringLiteral("[FILE]"));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(*application);

    DeviceSpeaker device;
    const SpeakerInUse sound(device);
    Clock clock;
    EditorWindow window(clock, userDataFolder());
    try {
        window.show();
        window.start(parser.positionalArguments().value(0));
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
