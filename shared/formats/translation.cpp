#include "formats/translation.h"

#include <QCoreApplication>
#include <QTranslator>

namespace chainfall {

void installTranslations()
{
    auto* english = new QTranslator(QCoreApplication::instance());
    if (english->load(QStringLiteral(":/i18n/chainfall_en.qm"))) {
        QCoreApplication::installTranslator(english);
    }
}

} // namespace chainfall
