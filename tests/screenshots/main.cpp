#include "formats/translation.h"
#include "tests/screenshots/album.h"

#include <QApplication>
#include <QStandardPaths>

#include <iostream>

namespace {

/// The offscreen platform warns of each thing that only a desktop can do.
void printUnlessNoise(QtMsgType /*type*/, const QMessageLogContext& /*context*/,
                      const QString& text)
{
    if (!text.startsWith(u"This plugin does not support")) {
        std::cerr << text.toStdString() << '\n';
    }
}

} // namespace

/// Takes the manual's pictures from the real windows, offscreen.
int main(int argc, char* argv[])
{
    using namespace chainfall::test;

    qInstallMessageHandler(printUnlessNoise);
    const QTemporaryDir home; // File dialogs keep settings of their own.
    for (const char* folder : {"XDG_CONFIG_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(folder, home.path().toLocal8Bit());
    }
    qputenv("LANGUAGE", "en_US");
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", "offscreen");
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QStandardPaths::setTestModeEnabled(true);
    const QApplication application(argc, argv);
    QApplication::setStyle(u"Fusion"_s);
    QApplication::setFont(QFont(u"Inter"_s, 10));
    QApplication::setCursorFlashTime(0);
    chainfall::installTranslations(u"en"_s);

    QStringList arguments = QCoreApplication::arguments().mid(1);
    const bool wantsAnimation = !arguments.removeOne(u"--no-animation"_s);
    if (arguments.size() != 1 || arguments.first().startsWith(u'-')) {
        std::cerr << "Usage: screenshots FOLDER [--no-animation]\n";
        return 2;
    }
    const Album album(arguments.first());
    takeEditorPicture(album);
    followWalkThrough(album);
    takeGamePictures(album);
    if (wantsAnimation) {
        filmChain(album);
    }
}
