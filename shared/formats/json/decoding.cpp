#include "formats/json/decoding.h"

#include <QStringDecoder>

namespace chainfall::json {
namespace {

/// Qt decodes this only where it is built with ICU. It is Latin-1 but for 32 characters.
QString fromWindows1252(const QByteArray& bytes)
{
    constexpr QStringView special = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    constexpr int firstSpecial = 0x80;
    QString text = QString::fromLatin1(bytes);
    for (QChar& character : text) {
        if (const int index = character.unicode() - firstSpecial;
            index >= 0 && index < special.size()) {
            character = special[index];
        }
    }
    return text;
}

std::string withPlainLineEnds(QByteArrayView utf8)
{
    std::string text(utf8.data(), utf8.size());
    std::size_t kept = std::min(text.find('\r'), text.size());
    char previous = 0;
    for (const char character : utf8.sliced(static_cast<qsizetype>(kept))) {
        if (character != '\n' || previous != '\r') {
            text[kept++] = character == '\r' ? '\n' : character;
        }
        previous = character;
    }
    text.resize(kept);
    return text;
}

} // namespace

std::optional<std::string> decodeText(const QByteArray& bytes, Diagnostics& diagnostics)
{
    // Most files are UTF-8 already, and a large one should not be copied more than it must.
    if (!bytes.contains('\0') && bytes.isValidUtf8()) {
        constexpr QByteArrayView mark = "\xef\xbb\xbf";
        return withPlainLineEnds(
            QByteArrayView(bytes).sliced(bytes.startsWith(mark) ? mark.size() : 0));
    }
    const auto marked = QStringConverter::encodingForData(bytes);
    QStringDecoder decoder(marked.value_or(QStringConverter::Utf8),
                           QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (marked && (decoder.hasError() || !text.isValidUtf16())) {
        const QString cause =
            Formats::tr("the file is marked as %1, but is damaged or in another encoding");
        diagnostics.push_back(Diagnostic::error({}, cause.arg(QLatin1String(decoder.name()))));
        return std::nullopt;
    }
    if (text.contains(QChar::Null)) {
        diagnostics.push_back(
            Diagnostic::error({}, Formats::tr("this is not a text file, or it is UTF-16 without a "
                                              "byte order mark; save it as UTF-8")));
        return std::nullopt;
    }
    if (decoder.hasError()) {
        diagnostics.push_back(Diagnostic::warning(
            {}, Formats::tr("the text is not UTF-8, and was read as Windows-1252")));
        text = fromWindows1252(bytes);
    }
    return withPlainLineEnds(text.toUtf8());
}

} // namespace chainfall::json
