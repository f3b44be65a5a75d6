#pragma once

#include <QByteArray>
#include <QStringList>

#include <optional>

namespace chainfall {

inline constexpr qint64 largestFile = qint64{64} * 1024 * 1024;

struct FileContent {
    QByteArray bytes = {};
    std::optional<QString> error = {}; ///< The cause, without the file's name.
};

/// Whether there is something at the path that is neither a plain file nor a folder.
bool isPipeOrDevice(const QString& path);

/// Whether Windows takes a file of this name for a device, as it does with "con.json".
bool isReservedFileName(const QString& name);

/// Refuses a file that is larger than `largestFile`.
FileContent readFile(const QString& path);

/// Replaces a file atomically: whatever happens, the old content or the new one is there, whole.
/// A pipe or a device is written to, and never replaced. Returns the cause of a failure.
[[nodiscard]] std::optional<QString> writeFile(const QString& path, const QByteArray& bytes);

/// The folder for progress, scores and installed packs, which game and editor share.
/// The environment variable CHAINFALL_DATA_DIR names another, unless it is empty.
QString userDataFolder();

/// The packs that come with the programs, in their resources.
QString bundledPacksFolder();

/// The paths of a folder's .json files and of other games' puzzle files, whatever their extension,
/// by name. Backups and hidden files are left out.
QStringList packFilesIn(const QString& folder);

/// The folder in `dataFolder` whose packs the game lists.
QString packsFolderIn(const QString& dataFolder);

} // namespace chainfall
