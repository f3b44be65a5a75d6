#include "net/invitation.h"

#include "net/surroundings.h"

#include <QRegularExpression>

namespace chainfall::net {
namespace {

constexpr int longestPaste = 4096;

std::optional<Invitation> invitationOf(const QString& word)
{
    const bool hasScheme = word.contains(u"://");
    QUrl url(hasScheme ? word : QLatin1String("ws://") + word, QUrl::StrictMode);
    url.setScheme(url.scheme().replace(QLatin1String("http"), QLatin1String("ws")));
    const bool isWebSocket = url.scheme() == u"ws" || url.scheme() == u"wss";
    if (!url.isValid() || !isWebSocket || url.host().isEmpty() || url.port() == 0
        || !url.userInfo().isEmpty() || (!hasScheme && url.port() < 0)) {
        return std::nullopt;
    }
    url = url.adjusted(QUrl::RemoveQuery | QUrl::RemoveFragment | QUrl::StripTrailingSlash);
    const QString room = url.fileName().toLower();
    if (isToken(room)) {
        url = url.adjusted(QUrl::RemoveFilename | QUrl::StripTrailingSlash);
    }
    if (url.path() == u"/") {
        url.setPath({});
    }
    return Invitation{url, isToken(room) ? room : QString()};
}

} // namespace

QString freshToken()
{
    return QString::fromLatin1(freshSecret().toHex());
}

bool isToken(const QString& text)
{
    const auto isDigit = [](QChar letter) {
        return QStringView(u"0123456789abcdef").contains(letter);
    };
    return text.size() == 2 * secretSize && std::ranges::all_of(text, isDigit);
}

Invitation Invitation::at(const QString& host, int port, const QString& room)
{
    QUrl place;
    place.setScheme(QStringLiteral("ws"));
    place.setHost(host);
    place.setPort(port);
    return {place, room};
}

QString Invitation::text() const
{
    const QString whole =
        place.toString(QUrl::FullyEncoded) + (room.isEmpty() ? room : u'/' + room);
    return place.scheme() == u"ws" && place.port() > 0 ? whole.section(QLatin1String("://"), 1)
                                                       : whole;
}

QUrl Invitation::urlFor(const QString& seat) const
{
    QUrl url = place;
    url.setPath(place.path() + u'/' + room);
    url.setQuery(QLatin1String("seat=") + seat);
    return url;
}

/// One with a room goes first, since "at 20:30" passes for a host and a port.
std::optional<Invitation> invitationIn(const QString& text)
{
    // Any scheme, or else a host and its port. Then the path.
    static const QRegularExpression words(QStringLiteral(
        R"((?:\w+://[\w.:@\[\]-]*|(?:\[[\w:.]+\]|\w[\w.-]*):\d+(?!\d|[.:]\d))(?:[\w/.%~:-]*[\w/])?)"));
    if (text.size() > longestPaste) {
        return std::nullopt;
    }
    std::optional<Invitation> found;
    // A Japanese keyboard types its own digits and colon.
    for (const auto& word : words.globalMatch(text.normalized(QString::NormalizationForm_KC))) {
        const std::optional<Invitation> one = invitationOf(word.captured());
        if (one && (!found || found->room.isEmpty())) {
            found = one;
        }
    }
    return found;
}

} // namespace chainfall::net
