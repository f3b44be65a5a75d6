#include "formats/sharing/share_code.h"

#include "formats/files.h"
#include "formats/json/reader.h"
#include "formats/json/writer.h"
#include "formats/level/level_writer.h"
#include "formats/sharing/code_frame.h"
#include "formats/sharing/compact_keys.h"
#include "formats/sharing/compression.h"

#include <QFileInfo>

namespace chainfall {
namespace {

/// The slabs say which cells they cover.
void dropSlabMarks(json::Object& keys)
{
    for (json::Value& row :
         *std::ranges::find(keys, "board", &json::Member::key)->value.as<json::Array>()) {
        std::ranges::replace(*row.as<std::string>(), slabLetter, letterOf(Color::None));
    }
}

/// Thrown to refuse one code.
struct BadCode {
    QString cause;
    bool isNewer = false;
};

/// Reads the codes of one text, which together may unpack to no more than a file holds.
class CodeReader {
public:
    void add(const sharing::FoundCode& code)
    {
        try {
            if (code.fault) {
                throw BadCode{*code.fault, code.isNewer};
            }
            sharing::BitReader bits(code.content);
            pack_.entries.push_back(entryIn(bits));
        } catch (const sharing::Misfit&) {
            addBad({Formats::tr("this code holds no level")});
        } catch (const BadCode& bad) {
            addBad(bad);
        }
    }

    qint64 count() const { return std::ssize(pack_.entries); }

    LoadedPack finish()
    {
        LoadedPack loaded{.pack = {}, .diagnostics = {}, .format = PackFormat::ShareCodes};
        if (const auto excess = excessOfLevels(count())) {
            loaded.diagnostics = {Diagnostic::error({}, *excess)};
        } else if (std::ranges::all_of(pack_.entries, &PackEntry::isBroken)) {
            loaded.diagnostics = pack_.entries.front().diagnostics;
            loaded.isNewer = isNewer_;
        } else {
            gatherAuthor();
            makeMissingIds(pack_);
            loaded.pack = std::move(pack_);
        }
        return loaded;
    }

private:
    void addBad(const BadCode& bad)
    {
        isNewer_ = isNewer_ || bad.isNewer;
        pack_.entries.push_back(
            {{}, {Diagnostic::error({}, bad.cause)}, json::write(bad.cause.toStdString())});
    }

    json::Object restIn(sharing::BitReader& bits)
    {
        const std::uint64_t size = bits.number();
        if (size == 0) {
            return {};
        }
        if (size > largestCodedLevel || size > room_) {
            throw BadCode{tooLargeForCode()};
        }
        room_ -= size;
        const std::optional<std::string> text = sharing::uncompressed(bits.bytes(), size);
        Diagnostics ignored;
        auto rest = text ? json::parse(*text, ignored, json::loneLevelSyntax) : std::nullopt;
        if (!rest || !rest->as<json::Object>()) {
            throw sharing::Misfit{};
        }
        return std::move(*rest->as<json::Object>());
    }

    PackEntry entryIn(sharing::BitReader& bits)
    {
        if (bits.number() >= packVersion) {
            throw BadCode{Formats::tr("the level in this code needs a newer Chainfall"), true};
        }
        const std::string author = bits.bytes();
        json::Object keys = restIn(bits);
        sharing::readCompactKeys(bits, keys);
        keys.push_back({"section", author});
        // Through text, so that the texts are checked as those of a file are.
        PackEntry entry = readEntry(QByteArray::fromStdString(json::writeInline(std::move(keys))));
        entry.level.id.clear();
        return entry;
    }

    void gatherAuthor()
    {
        const std::string author = pack_.entries.front().level.section;
        const auto isTheirs = [&](const PackEntry& entry) { return entry.level.section == author; };
        if (std::ranges::all_of(pack_.entries, isTheirs)) {
            pack_.info.author = author;
            for (PackEntry& entry : pack_.entries) {
                entry.level.section.clear();
            }
        }
    }

    Pack pack_;
    std::uint64_t room_ = largestFile;
    bool isNewer_ = false;
};

} // namespace

std::optional<QString> writeShareCode(const Level& level, const std::string& author,
                                      WithSolution solution)
{
    Level shared = level;
    shared.id.clear();
    shared.section.clear();
    if (solution == WithSolution::No) {
        shared.solution.clear();
    }
    json::Object keys = writeLevel(shared);
    if (shared.board && !shared.garbage.empty()) {
        dropSlabMarks(keys);
    }
    sharing::BitWriter compact;
    sharing::writeCompactKeys(compact, keys);
    const std::string rest = keys.empty() ? std::string() : json::writeInline(std::move(keys));
    if (rest.size() > largestCodedLevel) {
        return std::nullopt;
    }
    sharing::BitWriter bits;
    bits.number(lowestVersionFor(shared) - 1);
    bits.bytes(author);
    bits.number(rest.size());
    if (!rest.empty()) {
        bits.bytes(sharing::compressed(rest));
    }
    bits.append(compact);
    const std::string content = bits.symbols();
    if (content.size() > sharing::longestCodeContent) {
        return std::nullopt;
    }
    return QString::fromStdString(sharing::framed(content));
}

Level withoutTexts(Level level)
{
    level.title.clear();
    level.hint.clear();
    level.clue.clear();
    return level;
}

QString tooLargeForCode()
{
    return Formats::tr("the level is larger than the %1 MiB that a code can hold")
        .arg(largestCodedLevel / 1024 / 1024);
}

bool isShareCode(const QString& argument)
{
    const QLatin1String prefix(sharing::codePrefix.data(), sharing::codePrefix.size());
    return argument.trimmed().startsWith(prefix, Qt::CaseInsensitive)
           && !QFileInfo::exists(argument);
}

std::optional<LoadedPack> readShareCodes(std::string_view text)
{
    CodeReader reader;
    while (const std::optional<sharing::FoundCode> code = sharing::takeCode(text)) {
        if (!code->fault || !code->mayBeProse) {
            reader.add(*code);
        }
        if (reader.count() > mostLevels) {
            break;
        }
    }
    return reader.count() == 0 ? std::nullopt : std::optional(reader.finish());
}

std::string authorOfShared(const Pack& pack, const Level& level)
{
    return pack.info.author.empty() ? level.section : pack.info.author;
}

} // namespace chainfall
