#pragma once

#include "formats/pack.h"

namespace chainfall {

struct Exported {
    QByteArray bytes = {};
    int levels = 0; ///< How many were written. With none, the bytes are of no use.
    /// A line of plain text for each thing that the format cannot hold, naming the levels with it.
    QStringList losses = {};
};

/// Writes a pack in another game's format. A level whose board cannot be held is left out, and any
/// other becomes the nearest that can.
Exported exportPack(const Pack& pack, PackFormat format);

} // namespace chainfall
