#include "game/application.h"

#include "formats/files.h"
#include "formats/translation.h"
#include "game/game_window.h"
#include "view/sound/device_speaker.h"

#include <QCommandLineParser>
#include <QUrl>

namespace chainfall::game {

int run(int argc, char** argv)
{
    const auto application = startApplication(argc, argv, QStringLiteral("chainfall"));
    installTranslations();

    QCommandLineParser parser;
    parser.setApplicationDescription(
        GameWindow::tr("A match-3 game of chains, garbage and puzzles."));
    parser.addPositionalArgument(QStringLiteral("FILE"),
                                 GameWindow::tr("A pack, a card or a share code to open."),
                                 QStringLiteral("[FILE]"));
    parser.addOption({QStringLiteral("level"),
                      GameWindow::tr("Play this level of FILE: an id, or a position from 1."),
                      QStringLiteral("L")});
    parser.addOption({QStringLiteral("restart"),
                      GameWindow::tr("Begin that level afresh, even if a game of it was saved.")});
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(*application);

    DeviceSpeaker device;
    const SpeakerInUse sound(device);
    Clock clock;
    const std::unique_ptr<net::Network> network = net::systemNetwork();
    GameWindow window(clock, userDataFolder(), launchSibling, network.get());
    QStringList files = parser.positionalArguments();
    if (const QUrl link(files.value(0)); link.isLocalFile()) {
        files.first() = link.toLocalFile(); // A desktop that hands on links names files so too.
    }
    const QString level = parser.value(QStringLiteral("level"));
    if (!files.isEmpty() && parser.isSet(QStringLiteral("restart"))) {
        window.openFileAfresh(files.first(), level);
    } else if (!files.isEmpty()) {
        window.openFile(files.first(), level);
    }
    window.show();
    window.gamepads().watch();
    return QCoreApplication::exec();
}

} // namespace chainfall::game
