#pragma once

#include "formats/peers/passage.h"

namespace chainfall {

struct Exported {
    QByteArray bytes = {};
    int levels = 0; ///< How many were written. With none, the bytes are of no use.
    /// A line of plain text for each thing that the format cannot hold, naming the levels with it.
    QStringList losses = {};
    /// If the other game would not read them all from one file: the same levels in several.
    QByteArrayList parts = {};
};

/// Writes a pack in another game's format. Each level becomes the nearest that the format holds,
/// and is read back and played. It is left out if its board cannot be held, or if it can be won
/// here and no win is found there. Without `findWin`, only the stored solutions are tried.
Exported exportPack(const Pack& pack, PackFormat format);
Exported exportPack(const Pack& pack, PackFormat format, const WinFinder& findWin);

struct ExportFile {
    QString path;
    QByteArray bytes;
};

/// The files of an export to `path`. Further parts get a number after its name, and never take the
/// place of a file that holds anything else. A pipe gets everything in one.
std::vector<ExportFile> filesOf(const Exported& exported, const QString& path);

} // namespace chainfall
