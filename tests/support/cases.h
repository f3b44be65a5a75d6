#pragma once

#include "formats/pack.h"

namespace chainfall::test {

/// A file of tests/data/cases, by its name without ".json".
inline QString casePath(const char* name)
{
    return QStringLiteral(CHAINFALL_SOURCE_DIR "/tests/data/cases/%1.json")
        .arg(QLatin1String(name));
}

inline PackEntry caseEntry(const char* name)
{
    return loadPack(casePath(name)).pack.value().entries.at(0);
}

} // namespace chainfall::test
