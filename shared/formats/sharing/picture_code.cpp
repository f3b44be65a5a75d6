#include "formats/sharing/picture_code.h"

#include "formats/sharing/compression.h"
#include "formats/sharing/share_code.h"

#include <QtEndian>

#include <zlib.h>

namespace chainfall {
namespace {

constexpr std::string_view pngSignature = "\x89PNG\r\n\x1a\n";
constexpr std::size_t chunkField = 4; ///< The size of a chunk's length, type and checksum.

QByteArray bigEndianBytes(quint32 number)
{
    QByteArray bytes(chunkField, '\0');
    qToBigEndian(number, bytes.data());
    return bytes;
}

quint32 chunkChecksumOf(std::string_view typeAndData)
{
    return static_cast<quint32>(crc32(0, reinterpret_cast<const Bytef*>(typeAndData.data()),
                                      static_cast<uInt>(typeAndData.size())));
}

/// `data` follows the keyword. A program that saves the picture again may choose any of the types.
std::optional<std::string> textInChunk(std::string_view type, std::string_view data)
{
    if (type == "tEXt") {
        return std::string(data);
    }
    const bool isCompressed = type == "zTXt" || data.starts_with('\1');
    std::size_t start = 1;
    if (type == "iTXt") { // Two flags, a language and a translated keyword come first.
        const std::size_t language = data.find('\0', 2);
        start = language == std::string_view::npos ? 0 : data.find('\0', language + 1) + 1;
    }
    if (start == 0 || start > data.size()) {
        return std::nullopt;
    }
    return isCompressed ? sharing::uncompressed(data.substr(start), largestCodedLevel)
                        : std::string(data.substr(start));
}

LoadedPack refusedPicture(const QString& cause)
{
    return {std::nullopt, {Diagnostic::error({}, cause)}, false, PackFormat::ShareCodes};
}

LoadedPack damagedPicture()
{
    return refusedPicture(Formats::tr("this picture is cut short or damaged"));
}

LoadedPack pictureWithoutLevel()
{
    return refusedPicture(Formats::tr(
        "this picture holds no level. Some chat programs remove it from a card; ask for the code, "
        "or for the card as a file"));
}

} // namespace

bool isPicture(const QByteArray& bytes)
{
    return bytes.startsWith("\x89PNG") || bytes.startsWith("\xff\xd8\xff")
           || bytes.startsWith("GIF8") || (bytes.startsWith("RIFF") && bytes.mid(8, 4) == "WEBP");
}

QByteArray withShareCodes(QByteArray png, const QString& codes)
{
    constexpr qsizetype endOfHeader = 33;
    const std::string chunk = "tEXt" + std::string(pictureKeyword) + '\0' + codes.toStdString();
    return png.insert(endOfHeader, bigEndianBytes(static_cast<quint32>(chunk.size() - chunkField))
                                       + QByteArray::fromStdString(chunk)
                                       + bigEndianBytes(chunkChecksumOf(chunk)));
}

LoadedPack readPicture(const QByteArray& bytes)
{
    std::string_view rest(bytes.constData(), bytes.size());
    if (!rest.starts_with(pngSignature)) {
        return bytes.startsWith("\x89PNG") ? damagedPicture() : pictureWithoutLevel();
    }
    const std::string keyword = std::string(pictureKeyword) + '\0';
    for (rest.remove_prefix(pngSignature.size()); rest.size() >= 3 * chunkField;) {
        const std::size_t length = qFromBigEndian<quint32>(rest.data());
        if (length > rest.size() - 3 * chunkField) {
            break;
        }
        const std::string_view chunk = rest.substr(chunkField, chunkField + length);
        const std::string_view type = chunk.substr(0, chunkField);
        const std::string_view data = chunk.substr(chunkField);
        if (type == "IEND") {
            return pictureWithoutLevel();
        }
        if ((type == "tEXt" || type == "zTXt" || type == "iTXt") && data.starts_with(keyword)) {
            const bool isSound =
                qFromBigEndian<quint32>(chunk.data() + chunk.size()) == chunkChecksumOf(chunk);
            const auto text =
                isSound ? textInChunk(type, data.substr(keyword.size())) : std::nullopt;
            return readShareCodes(text.value_or("")).value_or(damagedPicture());
        }
        rest.remove_prefix(length + 3 * chunkField);
    }
    return damagedPicture();
}

} // namespace chainfall
