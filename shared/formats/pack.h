#pragma once

#include "formats/diagnostic.h"
#include "model/keys.h"

#include <QByteArray>
#include <QMap>

namespace chainfall {

inline constexpr std::string_view packFormatName = "chainfall-pack";
/// The newest that this program reads. Each pack is written in the lowest that can play it.
inline constexpr int packVersion = newestKeyVersion;
inline constexpr int mostLevels = 100'000;

/// One level of a pack, which may have errors.
struct PackEntry {
    /// Always passes validate(). If the entry is broken, it is what could be made out.
    Level level;
    Diagnostics diagnostics = {};
    /// The JSON of a level with errors. It is saved back as it is until the level is mended.
    std::string brokenText = {};

    bool isBroken() const { return !brokenText.empty(); }
    bool operator==(const PackEntry&) const = default;
};

struct PackInfo {
    std::string id = {};
    std::string title = {};
    std::string author = {};
    std::string description = {};
    UnknownKeys unknownKeys = {};
    /// The JSON of the Panel Attack file that the pack came from, for peers/panel_origin.h.
    QByteArray panelAttack = {};
    std::string cover = {}; ///< The id of the level that stands for the pack in lists.
    /// For each language's code, what the pack's texts become in it.
    QMap<QString, QMap<QString, QString>> translations = {};

    /// Whether no text is longer than a file may hold.
    bool fitsLimits() const;
    bool operator==(const PackInfo&) const = default;
};

struct Pack {
    PackInfo info;
    std::vector<PackEntry> entries;

    bool operator==(const Pack&) const = default;
};

/// The kinds of file that hold levels. They are told apart by content, never by name.
enum class PackFormat { Chainfall, PanelAttack, BlockAttack, ShareCodes };

/// The name of the game whose format it is.
QString gameOf(PackFormat format);

struct LoadedPack {
    /// Nothing if the file as a whole cannot be used. One bad level does not hide the others.
    std::optional<Pack> pack;
    /// About the file as a whole. Each entry has its own.
    Diagnostics diagnostics;
    bool isNewer = false; ///< It is of a version that this program does not know.
    PackFormat format = PackFormat::Chainfall;

    bool isImported() const { return format != PackFormat::Chainfall; }
};

/// Reads a pack, a single level, a text or a picture with share codes, or another game's file.
LoadedPack readPack(const QByteArray& bytes);
/// The same, for what was read from `path`. A stage that has no name takes the file's.
LoadedPack readPack(const QByteArray& bytes, const QString& path);
/// A share code may stand in place of the path.
LoadedPack loadPack(const QString& path);

/// Reads the JSON of a single level, as the editor lets an author mend it.
PackEntry readEntry(const QByteArray& bytes);

/// The lowest version whose programs play every level as it is meant.
int lowestVersionFor(const Pack& pack, std::span<const KeySpec> keys = levelKeys());

/// A level without an id is written with the one that reading would give it.
QByteArray writePack(const Pack& pack);

/// Saves atomically, and never over a pack of a newer version. Returns the cause of a failure.
[[nodiscard]] std::optional<QString> savePack(const Pack& pack, const QString& path);

/// The same for any bytes, such as those of an export.
[[nodiscard]] std::optional<QString> saveOverPack(const QString& path, const QByteArray& bytes);

/// Finds a level by its id or, failing that, by its position from 1.
std::optional<int> findLevel(const Pack& pack, const QString& idOrPosition);

/// Such as: level 3 "Trapdoor".
QString placeOfLevel(const Pack& pack, int index);

/// A line for each error and warning of the file and its levels, each beginning with `fileName`.
QStringList messagesOf(const LoadedPack& loaded, const QString& fileName);

/// The cause for refusing so many levels, if they are too many.
std::optional<QString> excessOfLevels(qint64 count);

/// An id that depends only on how the level plays.
std::string idFromContent(const Level& level);

/// Gives each level without an id one from its content, with "-2" and so on added if that is taken.
void makeMissingIds(Pack& pack);

} // namespace chainfall
