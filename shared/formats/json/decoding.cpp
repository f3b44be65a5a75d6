#include "formats/json/decoding.h"

#include <QStringDecoder>

namespace chainfall::json {
namespace {

std::string withPlainLineEnds(QByteArray utf8)
{
    if (utf8.contains('\r')) {
        utf8.replace("\r\n", "\n").replace('\r', '\n');
    }
    return utf8.toStdString();
}

/// Qt knows this encoding only where it was built with ICU. It is Latin-1 but for 32 bytes.
QString fromWindows1252(const QByteArray& bytes)
{
    constexpr QStringView from0x80 = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& letter : text) {
        if (const int index = letter.unicode() - 0x80; index >= 0 && index < from0x80.size()) {
            letter = from0x80[index];
        }
    }
    return text;
}

} // namespace

std::optional<std::string> decodeText(const QByteArray& bytes, Diagnostics& diagnostics)
{
    // Most files are UTF-8 already, and a large one should not be copied more than it must.
    if (!bytes.contains('\0') && bytes.isValidUtf8()) {
        constexpr QByteArrayView mark = "\xef\xbb\xbf";
        return withPlainLineEnds(bytes.startsWith(mark) ? bytes.sliced(mark.size()) : bytes);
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
