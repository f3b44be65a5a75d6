#include "view/speech/speech.h"

namespace chainfall {

QString sentences(const QStringList& parts)
{
    constexpr QStringView endings = u".!?…:。！？";
    QStringList ended;
    for (const QString& line : parts.join(u'\n').split(u'\n')) {
        if (const QString part = line.simplified(); !part.isEmpty()) {
            ended << (endings.contains(part.back()) ? part : part + u'.');
        }
    }
    return ended.join(u' ');
}

QString listed(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join(QLatin1String(", "));
}

} // namespace chainfall
