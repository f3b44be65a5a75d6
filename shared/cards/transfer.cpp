#include "cards/transfer.h"

#include "cards/level_art.h"
#include "formats/files.h"
#include "formats/sharing/pasted_text.h"
#include "formats/sharing/picture_code.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace chainfall {
namespace {

QString pngMimeType()
{
    return QStringLiteral("image/png");
}

/// For clipboards that keep a picture only as its pixels.
QString cardMimeType()
{
    return QStringLiteral("application/x-chainfall-code");
}

} // namespace

void copyCode(const Card& card)
{
    QGuiApplication::clipboard()->setText(card.code().value_or(QString()));
}

void copyPicture(const Card& card)
{
    const QImage image = card.image();
    const QString code = card.code().value_or(QString());
    auto* data = new QMimeData;
    data->setData(pngMimeType(), withShareCodes(pngOf(image), code));
    data->setData(cardMimeType(), code.toLatin1());
    data->setImageData(image);
    QGuiApplication::clipboard()->setMimeData(data);
}

bool mayHoldLevels(const QMimeData& data)
{
    return data.hasText() || data.hasUrls() || data.hasImage() || data.hasFormat(pngMimeType());
}

LoadedPack levelsCarriedBy(const QMimeData* data)
{
    if (!data) {
        return readPastedText({});
    }
    if (data->hasFormat(cardMimeType())) {
        return readPack(data->data(cardMimeType()));
    }
    const QUrl link = data->urls().value(0);
    if (link.isLocalFile() && !isPipeOrDevice(link.toLocalFile())) {
        return loadPack(link.toLocalFile());
    }
    LoadedPack ofText =
        readPastedText(isShareCode(link.toString()) ? link.toString() : data->text());
    if (ofText.pack || ofText.format == PackFormat::ShareCodes
        || (!data->hasFormat(pngMimeType()) && !data->hasImage())) {
        return ofText;
    }
    return readPicture(data->data(pngMimeType()));
}

QString errorsOf(const LoadedPack& loaded)
{
    QStringList lines;
    for (const Diagnostic& diagnostic : loaded.diagnostics) {
        if (diagnostic.isError()) {
            lines << diagnostic.text();
        }
    }
    for (int index = 0; loaded.pack && index < std::ssize(loaded.pack->entries); ++index) {
        for (const Diagnostic& diagnostic : loaded.pack->entries[index].diagnostics) {
            if (diagnostic.isError()) {
                lines << diagnostic.text({Cards::tr("Level %1").arg(index + 1)});
            }
        }
    }
    for (QString& line : lines) {
        line = line.left(1).toUpper() + line.mid(1);
    }
    return summaryOf(lines);
}

} // namespace chainfall
