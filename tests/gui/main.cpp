#include "formats/translation.h"
#include "tests/gui/rigs/driving.h"

#include <QApplication>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <iostream>

/// Usage: gui_tests SUITE [QTest options]. Set QT_QPA_PLATFORM to watch the windows.
int main(int argc, char* argv[])
{
    const QTemporaryDir home; // File dialogs keep settings of their own.
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());
    qputenv("LANGUAGE", "en_US"); // For windows that follow the system's language.
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("SDL_VIDEODRIVER", "dummy"); // Leaves the desktop's screen saver alone.
    qputenv("QT_QPA_PLATFORM",
            qEnvironmentVariable("QT_QPA_PLATFORM", QStringLiteral("offscreen")).toLatin1());
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QStandardPaths::setTestModeEnabled(true);
    const QApplication application(argc, argv);
    chainfall::installTranslations(QStringLiteral("en"));
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));

    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const auto& suites = chainfall::test::suites();
    if (!suites.contains(arguments.value(0))) {
        std::cerr << "Name a suite: " << suites.keys().join(u' ').toStdString() << '\n';
        return 2;
    }
    const std::unique_ptr<QObject> suite(suites[arguments.first()]());
    return QTest::qExec(suite.get(), arguments);
}
