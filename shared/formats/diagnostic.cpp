#include "formats/diagnostic.h"

#include <algorithm>

namespace chainfall {
namespace {

constexpr std::size_t mostListed = 30;

} // namespace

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

bool isCrowded(const Diagnostics& diagnostics)
{
    return diagnostics.size() > mostListed;
}

void report(Diagnostics& diagnostics, Diagnostic diagnostic)
{
    if (diagnostics.size() < mostListed || (diagnostic.isError() && !hasError(diagnostics))) {
        diagnostics.push_back(std::move(diagnostic));
    } else if (!isCrowded(diagnostics)) {
        diagnostics.push_back(Diagnostic::warning({}, Formats::tr("more problems are not listed")));
    }
}

QString summaryOf(const QStringList& messages, qsizetype mostShown)
{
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
        // A character outside the basic plane takes two units, which must stay together.
        text = text.left(text[longest].isLowSurrogate() ? longest - 1 : longest) + u'…';
    }
    return u'"' + text + u'"';
}

QString listInQuotes(std::span<const std::string_view> words)
{
    QStringList quoted;
    for (const std::string_view word : words) {
        quoted << inQuotes(word);
    }
    return quoted.join(QLatin1String(", "));
}

} // namespace chainfall
