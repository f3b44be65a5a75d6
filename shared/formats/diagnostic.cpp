#include "formats/diagnostic.h"

#include <algorithm>

namespace chainfall {

QString Diagnostic::text(QStringList within) const
{
    within << place;
    if (!isError()) {
        within << Formats::tr("warning");
    }
    within << cause;
    within.removeAll(QString());
    return within.join(QLatin1String(": "));
}

bool hasError(const Diagnostics& diagnostics)
{
    return std::ranges::any_of(diagnostics, &Diagnostic::isError);
}

QString inQuotes(std::string_view utf8)
{
    constexpr qsizetype longest = 60;
    constexpr qsizetype bytesInCharacter = 4;
    QString text = QString::fromUtf8(
        utf8.data(), std::min<qsizetype>(std::ssize(utf8), (longest + 1) * bytesInCharacter));
    if (text.size() > longest) {
        text = text.left(longest) + u'…';
    }
    return u'"' + text + u'"';
}

} // namespace chainfall
