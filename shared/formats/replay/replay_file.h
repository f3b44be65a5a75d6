#pragma once

// The replay file (docs/formats.md).

#include "formats/diagnostic.h"
#include "formats/fields/words.h"
#include "model/replay.h"

#include <QByteArray>

namespace chainfall {

inline constexpr std::string_view replayFormatName = "chainfall-replay";
inline constexpr int replayVersion = 1;
/// Only Versus has it, and only a round with a transit is written in it.
inline constexpr int onlineReplayVersion = 2;

template <>
inline constexpr Words<4> wordsFor<Ending>{"givenUp", "won", "lost", "draw"};

struct LoadedReplay {
    /// Nothing if the file has an error. Otherwise it is safe to play; `verifies` says if it is
    /// true.
    std::optional<Replay> replay;
    Diagnostics diagnostics;
    bool isNewer = false; ///< Its format or its rules are of a version after this program's.
    bool isOutdated = false; ///< It was played by earlier rules, and would go differently now.
};

LoadedReplay readReplay(const QByteArray& bytes);
/// As a program with these rules would.
LoadedReplay readReplay(const QByteArray& bytes, const RulesVersions& versions);
LoadedReplay loadReplay(const QString& path);

/// A line for each error and warning, each beginning with `fileName`.
QStringList messagesOf(const LoadedReplay& loaded, const QString& fileName);

QByteArray writeReplay(const Replay& replay);

/// Saves atomically, and only what can be read back. It never overwrites a replay of a newer
/// version. Returns the cause of a failure.
[[nodiscard]] std::optional<QString> saveReplay(const Replay& replay, const QString& path);

} // namespace chainfall
