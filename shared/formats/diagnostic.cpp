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

QString summaryOf(const QStringList& messages)
{
    constexpr int mostShown = 5;
    QStringList lines = messages.mid(0, mostShown);
    if (messages.size() > mostShown) {
        lines << Formats::tr("…and %1 more.").arg(messages.size() - mostShown);
    }
    return lines.join(u'\n');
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
