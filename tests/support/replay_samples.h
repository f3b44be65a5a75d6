#pragma once

#include "formats/files.h"

#include <stdexcept>

namespace chainfall::test {

inline const QString soloSamplePath =
    QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/replay-v1/solo.json");
inline const QString versusSamplePath =
    QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/replay-v1/versus.json");
inline const QString onlineSamplePath =
    QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/replay-v2/online.json");
inline const QString endlessSamplePath =
    QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/replay-v1/played/saved-endless.json");

/// The solo sample with a piece of its text replaced. It throws if there is no such piece.
inline QByteArray soloSampleWith(const char* piece, const char* replacement)
{
    QByteArray bytes = readFile(soloSamplePath).bytes;
    if (!bytes.contains(piece)) {
        throw std::invalid_argument(piece);
    }
    return bytes.replace(piece, replacement);
}

} // namespace chainfall::test
