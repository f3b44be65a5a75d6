#include "formats/fields/typed_text.h"
#include "formats/files.h"
#include "formats/json/decoding.h"
#include "formats/json/reader.h"
#include "formats/json/writer.h"
#include "formats/level/level_reader.h"
#include "formats/pack_texts.h"
#include "formats/peers/attack_file.h"
#include "formats/peers/block_attack.h"
#include "formats/peers/panel_attack.h"
#include "formats/recognition.h"
#include "formats/sharing/picture_code.h"
#include "formats/sharing/share_code.h"

#include <QFileInfo>

#include <climits>
#include <unordered_map>

namespace chainfall {
namespace {

bool hasAnyKey(const json::Value& value, std::initializer_list<std::string_view> keys)
{
    const auto isWanted = [&](const json::Member& member) { return isOneOf(member.key, keys); };
    const auto* members = value.as<json::Object>();
    return members != nullptr && std::ranges::any_of(*members, isWanted);
}

PackEntry entryFrom(const json::Value& value)
{
    PackEntry entry;
    entry.level = readLevel(value, entry.diagnostics);
    if (hasError(entry.diagnostics)) {
        entry.brokenText = json::write(value);
    }
    return entry;
}

/// A repeated id breaks the later level.
void refuseRepeatedIds(Pack& pack, const json::Array& sources)
{
    std::unordered_map<std::string, int> owners;
    for (int index = 0; index < std::ssize(pack.entries); ++index) {
        PackEntry& entry = pack.entries[index];
        if (!entry.level.id.empty() && !owners.emplace(entry.level.id, index).second) {
            const QString cause = Formats::tr("%1 is already the id of level %2");
            entry.diagnostics.push_back(Diagnostic::error(
                QStringLiteral("id"),
                cause.arg(inQuotes(entry.level.id), QString::number(owners[entry.level.id] + 1))));
            entry.brokenText = json::write(sources[index]);
            entry.level.id.clear();
        }
    }
}

Pack packOf(PackInfo info, const json::Array& levels)
{
    Pack pack{std::move(info), {}};
    pack.entries.reserve(levels.size());
    std::ranges::transform(levels, std::back_inserter(pack.entries), entryFrom);
    refuseRepeatedIds(pack, levels);
    makeMissingIds(pack);
    return pack;
}

bool isKnownFormat(Fields& fields, LoadedPack& loaded)
{
    const Field format = fields.required("format");
    if (const auto name = format.string(); name && !sameWord(*name, packFormatName)) {
        format.error(
            Formats::tr("must be %1, not %2").arg(inQuotes(packFormatName), inQuotes(*name)));
    }
    const Field version = fields.required("version");
    if (const int number = version.number({1, INT_MAX}).value_or(packVersion);
        number > packVersion) {
        const QString cause = Formats::tr(
            "this pack is version %1, and needs a newer Chainfall; this one reads version %2");
        version.error(cause.arg(number).arg(packVersion));
        loaded.isNewer = true;
    }
    return !hasError(loaded.diagnostics);
}

/// A key that only describes never keeps a pack from opening: its faults are warnings. If nothing
/// of it can be read, it is kept as an unknown key is.
template <typename Read>
auto readIfSound(const json::Value& root, const char* key, Fields& fields, LoadedPack& loaded,
                 Read read)
{
    Diagnostics faults;
    auto value = read(Fields(Field(&root, {}, faults))[key]);
    const bool isTaken = faults.empty() || value != decltype(value)();
    if (!faults.empty()) {
        const QString cause = faults.front().cause;
        loaded.diagnostics.push_back(Diagnostic::warning(
            faults.front().place,
            isTaken ? Formats::tr("%1; saving leaves such entries out").arg(cause) : cause));
    }
    if (isTaken) {
        fields[key];
    }
    return value;
}

void readWholePack(const json::Value& root, LoadedPack& loaded)
{
    Fields fields(Field(&root, {}, loaded.diagnostics));
    if (!isKnownFormat(fields, loaded)) {
        return;
    }
    const Field levels = fields.required("levels");
    const Field origin = fields["panelAttack"];
    const std::string cover = readIfSound(root, "cover", fields, loaded, [](const Field& field) {
        return field.text().value_or("");
    });
    const Translations translations =
        readIfSound(root, "translations", fields, loaded, readTranslations);
    PackInfo info{
        .id = fields["id"].text().value_or(""),
        .title = fields["title"].text().value_or(""),
        .author = fields["author"].text().value_or(""),
        .description = fields["description"].text().value_or(""),
        .unknownKeys = fields.leftOver(),
        .panelAttack =
            origin ? QByteArray::fromStdString(json::writeInline(*origin.value())) : QByteArray(),
        .cover = cover,
        .translations = translations,
    };
    const auto* list = levels ? levels.value()->as<json::Array>() : nullptr;
    if (levels && !list) {
        levels.error(Formats::tr("must be a list in [ ]"));
    } else if (const auto excess = excessOfLevels(list ? std::ssize(*list) : 0)) {
        levels.error(*excess);
    }
    if (list && !hasError(loaded.diagnostics)) {
        loaded.pack = packOf(std::move(info), *list);
    }
}

/// Refuses too many levels without parsing them. A newer version may allow more, so it comes first.
bool isWithinLimits(const Recognition& seen, LoadedPack& loaded)
{
    const json::Value heading = seen.heading;
    LoadedPack probe;
    Fields fields(Field(&heading, {}, probe.diagnostics));
    if (!loaded.isImported() && !isKnownFormat(fields, probe) && probe.isNewer) {
        loaded = std::move(probe);
        return false;
    }
    if (const auto excess = excessOfLevels(seen.levels)) {
        const QString place = loaded.isImported() ? QString() : QStringLiteral("levels");
        loaded.diagnostics.push_back(Diagnostic::error(place, *excess));
        return false;
    }
    return true;
}

void readOwnFormat(std::string_view text, const Recognition& seen, LoadedPack& loaded)
{
    const std::optional<json::Value> root = json::parse(
        text, loaded.diagnostics, seen.isLoneLevel ? json::loneLevelSyntax : json::Syntax());
    if (!root) {
        return;
    }
    if (hasAnyKey(*root, {"format", "levels"})) {
        readWholePack(*root, loaded);
    } else if (seen.isLoneLevel) {
        loaded.pack = packOf({}, {*root});
    } else {
        const QString cause = Formats::tr(
            R"(this is not a Chainfall pack or level: it has neither "levels" nor a "board")");
        loaded.diagnostics.push_back(Diagnostic::error({}, cause));
    }
}

} // namespace

LoadedPack readPack(const QByteArray& bytes)
{
    return readPack(bytes, {});
}

LoadedPack readPack(const QByteArray& bytes, const QString& path)
{
    if (isPicture(bytes)) {
        return readPicture(bytes);
    }
    LoadedPack loaded;
    const std::optional<std::string> text = json::decodeText(bytes, loaded.diagnostics);
    if (!text) {
        return loaded;
    }
    const Recognition seen = recognize(*text);
    if (auto shared = seen.hasLevelsInJson() ? std::nullopt : readShareCodes(*text)) {
        return std::move(*shared);
    }
    loaded.format = seen.format;
    if (!isWithinLimits(seen, loaded)) {
        return loaded;
    }
    switch (seen.format) {
    case PackFormat::Chainfall:
    case PackFormat::ShareCodes:
        readOwnFormat(*text, seen, loaded);
        break;
    case PackFormat::PanelAttack:
        loaded.pack = seen.isAttackFile
                          ? peers::readAttackFile(*text, loaded.diagnostics,
                                                  QFileInfo(path).completeBaseName().toStdString())
                          : peers::readPanelAttack(*text, loaded.diagnostics);
        break;
    case PackFormat::BlockAttack:
        loaded.pack = peers::readBlockAttack(*text, loaded.diagnostics);
        break;
    }
    return loaded;
}

LoadedPack loadPack(const QString& path)
{
    if (isShareCode(path)) {
        return readPack(path.toUtf8());
    }
    const FileContent content = readFile(path);
    if (content.error) {
        return {std::nullopt, {Diagnostic::error({}, *content.error)}};
    }
    return readPack(content.bytes, path);
}

PackEntry readEntry(const QByteArray& bytes)
{
    PackEntry unreadable;
    if (const auto value = json::read(bytes, unreadable.diagnostics, json::loneLevelSyntax)) {
        return entryFrom(*value);
    }
    unreadable.brokenText = json::write(bytes.toStdString());
    return unreadable;
}

} // namespace chainfall
