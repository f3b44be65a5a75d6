#include "formats/json/decoding.h"

#include <QStringDecoder>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

namespace chainfall::json {
namespace {

std::string withPlainLineEnds(QByteArray utf8)
{
    if (utf8.contains('\r')) {
        utf8.replace("\r\n", "\n").replace('\r', '\n');
    }
    return utf8.toStdString();
}

QString fromWindows1252(const QByteArray& bytes)
{
#ifdef Q_OS_WIN // There, Qt is mostly built without ICU, and so without this encoding.
    const auto size = static_cast<int>(bytes.size());
    QString text(size, Qt::Uninitialized);
    MultiByteToWideChar(1252, 0, bytes.data(), size, reinterpret_cast<wchar_t*>(text.data()), size);
    return text;
#else
    return QStringDecoder("windows-1252")(bytes);
#endif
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
