#include "formats/pack.h"

#include "formats/json/writer.h"
#include "formats/level_writer.h"

#include <QCryptographicHash>

namespace chainfall {

std::optional<int> findLevel(const Pack& pack, const QString& idOrPosition)
{
    const std::string id = idOrPosition.toStdString();
    const auto found = std::ranges::find_if(
        pack.entries, [&](const PackEntry& entry) { return entry.level.id == id; });
    if (found != pack.entries.end()) {
        return static_cast<int>(found - pack.entries.begin());
    }
    const int position = idOrPosition.toInt();
    return position >= 1 && position <= std::ssize(pack.entries) ? std::optional(position - 1)
                                                                 : std::nullopt;
}

QString placeOfLevel(const Pack& pack, int index)
{
    const Level& level = pack.entries[index].level;
    return Formats::tr("level %1 %2")
        .arg(QString::number(index + 1), inQuotes(level.title.empty() ? level.id : level.title));
}

QStringList messagesOf(const LoadedPack& loaded, const QString& fileName)
{
    QStringList messages;
    for (const Diagnostic& diagnostic : loaded.diagnostics) {
        messages << diagnostic.text({fileName});
    }
    for (int index = 0; loaded.pack && index < std::ssize(loaded.pack->entries); ++index) {
        for (const Diagnostic& diagnostic : loaded.pack->entries[index].diagnostics) {
            messages << diagnostic.text({fileName, placeOfLevel(*loaded.pack, index)});
        }
    }
    return messages;
}

/// Players' progress is kept under these ids, so the way they are made must never change.
std::string idFromContent(const Level& level)
{
    constexpr int hexDigits = 10;
    Level content = level;
    content.id = content.title = content.hint = content.section = content.unknownKeys = {};
    content.solution.clear();
    const QByteArray text = QByteArray::fromStdString(json::writeInline(writeLevel(content)));
    return QCryptographicHash::hash(text, QCryptographicHash::Sha1)
        .toHex()
        .left(hexDigits)
        .toStdString();
}

} // namespace chainfall
