#include "formats/pack.h"

#include "formats/json/writer.h"
#include "formats/level/level_writer.h"
#include "model/validate.h"

#include <QCryptographicHash>

#include <unordered_map>
#include <unordered_set>

namespace chainfall {
namespace {

Level withoutUnknownKeys(Level level)
{
    level.unknownKeys.clear();
    for (const KeySpec& key : levelKeys()) {
        if (key.kind == KeySpec::Kind::Group) {
            key.member.setUnknownKeys(level, {});
        }
    }
    for (Garbage& slab : level.garbage) {
        slab.unknownKeys.clear();
    }
    for (Attack& attack : level.attacks) {
        attack.unknownKeys.clear();
    }
    return level;
}

} // namespace

bool PackInfo::fitsLimits() const
{
    return fitsTextLimit(id) && fitsTextLimit(title) && fitsTextLimit(author)
           && fitsTextLimit(description) && fitsTextLimit(cover);
}

QString gameOf(PackFormat format)
{
    switch (format) {
    case PackFormat::PanelAttack:
        return Formats::tr("Panel Attack");
    case PackFormat::BlockAttack:
        return Formats::tr("Block Attack");
    case PackFormat::Chainfall:
    case PackFormat::ShareCodes:
        break;
    }
    return Formats::tr("Chainfall");
}

std::optional<QString> excessOfLevels(qint64 count)
{
    if (count <= mostLevels) {
        return std::nullopt;
    }
    return Formats::tr("there are %1 levels, and the limit is %2").arg(count).arg(mostLevels);
}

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
    const Level content = withoutUnknownKeys(playedPartOf(level));
    const QByteArray text = QByteArray::fromStdString(json::writeInline(writeLevel(content)));
    return QCryptographicHash::hash(text, QCryptographicHash::Sha1)
        .toHex()
        .left(hexDigits)
        .toStdString();
}

void makeMissingIds(Pack& pack)
{
    std::unordered_set<std::string> given;
    for (const PackEntry& entry : pack.entries) {
        given.insert(entry.level.id);
    }
    std::unordered_map<std::string, int> twins;
    for (PackEntry& entry : pack.entries) {
        const std::string made = entry.level.id.empty() ? idFromContent(entry.level) : "";
        while (entry.level.id.empty()) {
            const int twin = ++twins[made];
            const std::string id = twin == 1 ? made : made + '-' + std::to_string(twin);
            entry.level.id = given.contains(id) ? "" : id;
        }
    }
}

} // namespace chainfall
