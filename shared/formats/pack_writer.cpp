#include "formats/fields/fields.h"
#include "formats/fields/typed_text.h"
#include "formats/files.h"
#include "formats/json/reader.h"
#include "formats/json/writer.h"
#include "formats/level/level_writer.h"
#include "formats/pack_texts.h"

#include <QFileInfo>

namespace chainfall {

int lowestVersionFor(const Pack& pack, std::span<const KeySpec> keys)
{
    int version = 1;
    for (const PackEntry& entry : pack.entries) {
        version = std::max(version, lowestVersionFor(entry.level, keys));
    }
    return version;
}

QByteArray writePack(const Pack& pack)
{
    const auto lacksId = [](const PackEntry& entry) { return entry.level.id.empty(); };
    if (std::ranges::any_of(pack.entries, lacksId)) {
        Pack named = pack;
        makeMissingIds(named);
        return writePack(named);
    }
    json::Object root{{"format", std::string(packFormatName)}, {"version", lowestVersionFor(pack)}};
    const auto addText = [&](const char* key, const std::string& text) {
        if (!text.empty()) {
            root.push_back({key, text});
        }
    };
    addText("id", pack.info.id);
    addText("title", pack.info.title);
    addText("author", pack.info.author);
    addText("description", pack.info.description);
    addText("cover", pack.info.cover);
    if (!pack.info.translations.isEmpty()) {
        root.push_back({"translations", writeTranslations(pack.info.translations)});
    }
    json::Object unknown;
    appendUnknownKeys(unknown, pack.info.unknownKeys);
    // One that could not be read gives way once the author has set that key anew.
    std::erase_if(unknown, [&](const json::Member& old) {
        return std::ranges::any_of(
            root, [&](const json::Member& own) { return sameWord(own.key, old.key); });
    });
    std::ranges::move(unknown, std::back_inserter(root));

    json::Array levels;
    levels.reserve(pack.entries.size());
    for (const PackEntry& entry : pack.entries) {
        levels.push_back(entry.isBroken() ? json::reread(entry.brokenText)
                                          : writeLevel(entry.level));
    }
    root.push_back({"levels", std::move(levels)});
    if (!pack.info.panelAttack.isEmpty()) {
        root.push_back({"panelAttack", json::reread(pack.info.panelAttack.toStdString())});
    }
    return QByteArray::fromStdString(json::write(std::move(root)));
}

std::optional<QString> saveOverPack(const QString& path, const QByteArray& bytes)
{
    if (QFileInfo(path).isFile() && loadPack(path).isNewer) {
        return Formats::tr(
            "the file there is a pack from a newer Chainfall, which is never overwritten");
    }
    return writeFile(path, bytes);
}

std::optional<QString> savePack(const Pack& pack, const QString& path)
{
    if (auto excess = excessOfLevels(std::ssize(pack.entries))) {
        return excess;
    }
    if (!pack.info.fitsLimits()) {
        return Formats::tr("a text of the pack is longer than the limit of %1 characters")
            .arg(ranges::textLength.high);
    }
    return saveOverPack(path, writePack(pack));
}

} // namespace chainfall
