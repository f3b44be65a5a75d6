#include "editor/cli/cli.h"

#include "formats/translation.h"

#include <QCoreApplication>

#include <iostream>

#ifdef Q_OS_WIN
#include <QScopeGuard>
#include <qt_windows.h>

#include <fcntl.h>
#include <io.h>
#endif

int main(int argc, char* argv[])
{
#ifdef Q_OS_WIN
    // The output is the same bytes on every system: UTF-8, with plain line ends.
    _setmode(_fileno(stdout), _O_BINARY);
    _setmode(_fileno(stderr), _O_BINARY);
    const auto restoreConsole = qScopeGuard([usual = GetConsoleOutputCP()] {
        std::cout.flush();
        SetConsoleOutputCP(usual);
    });
    SetConsoleOutputCP(CP_UTF8);
#endif
    const QCoreApplication application(argc, argv);
    chainfall::installTranslations(QStringLiteral("en")); // Scripts read the output.
    return chainfall::cli::run(QCoreApplication::arguments().mid(1), std::cout, std::cerr);
}
