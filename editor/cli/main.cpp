#include "editor/cli/cli.h"

#include "formats/translation.h"

#include <QCoreApplication>

#include <iostream>

int main(int argc, char* argv[])
{
    const QCoreApplication application(argc, argv);
    chainfall::installTranslations(QStringLiteral("en")); // Scripts read the output.
    return chainfall::cli::run(QCoreApplication::arguments().mid(1), std::cout, std::cerr);
}
