#include "view/launcher.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QMimeData>
#include <QPainter>
#include <QProcess>
#include <QScreen>
#include <QStandardPaths>
#include <QSvgRenderer>
#include <QWidget>

namespace chainfall {
namespace {

QIcon applicationIcon(const QString& name)
{
    QSvgRenderer art(QStringLiteral(":/art/app/%1.svg").arg(name));
    QIcon icon;
    for (const int side : {32, 128}) {
        QPixmap picture(side, side);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        art.render(&painter);
        painter.end();
        icon.addPixmap(picture);
    }
    return icon;
}

/// Windows has no Inter to depend on, so the package brings it.
void addFontsBesideProgram()
{
    const QDir folder(QCoreApplication::applicationDirPath() + QLatin1String("/fonts"));
    for (const QFileInfo& file : folder.entryInfoList({QStringLiteral("Inter-*")}, QDir::Files)) {
        QFontDatabase::addApplicationFont(file.filePath());
    }
}

} // namespace

/// Only a parser that knows the program's options can tell "-v" from the value in "--level -v", so
/// whatever follows another option is taken for a value. The windows' application is never wrong.
bool asksOnlyForText(std::span<char*> arguments)
{
    bool mayBeValue = false;
    for (const std::string_view argument : arguments) {
        if (argument == "--") {
            break;
        }
        const bool asks = argument == "-h" || argument.starts_with("--help") || argument == "-v"
                          || argument == "--version";
        if (asks && !mayBeValue) {
            return true;
        }
        mayBeValue = argument.starts_with('-') && argument.find('=') == std::string_view::npos;
    }
    return false;
}

int countedArguments(std::span<char*> arguments)
{
    const auto dashes = std::ranges::find(arguments, std::string_view("--"));
    return static_cast<int>(std::min(std::ssize(arguments), dashes - arguments.begin() + 2));
}

std::unique_ptr<QCoreApplication> startApplication(int& argc, char** argv, const QString& name)
{
    argc = countedArguments(std::span(argv, argc));
    QCoreApplication::setApplicationName(name);
    QCoreApplication::setApplicationVersion(QStringLiteral(CHAINFALL_VERSION));
    if (asksOnlyForText(std::span(argv, argc))) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    auto application = std::make_unique<QApplication>(argc, argv);
    QApplication::setWindowIcon(applicationIcon(name));
    QGuiApplication::setDesktopFileName(name);
    addFontsBesideProgram();
    return application;
}

QSize startingSizeFor(const QWidget& window)
{
    const QSize frame(16, 48);
    return QSize(1280, 720).boundedTo(window.screen()->availableSize() - frame);
}

bool launchSibling(const QString& program, const QStringList& arguments)
{
    const QString beside =
        QStandardPaths::findExecutable(program, {QCoreApplication::applicationDirPath()});
    return QProcess::startDetached(beside.isEmpty() ? program : beside, arguments);
}

QString droppedFile(const QDropEvent& event)
{
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace chainfall
