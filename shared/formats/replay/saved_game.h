#pragma once

// The file of a game in progress (docs/formats.md).

#include "formats/replay/replay_file.h"
#include "model/stretch.h"
#include "model/validate.h"

namespace chainfall {

inline constexpr std::string_view savedGameFormatName = "chainfall-save";
inline constexpr int savedGameVersion = 1;

/// What a game of several levels carries from one to the next.
struct RunState {
    static constexpr Range numberRange{1, 1'000'000};

    Seed id = 0; ///< It tells this run's high score from any other.
    int number = 1; ///< Of the level in play.
    std::int64_t banked = 0; ///< The scores of the levels before.
    std::vector<std::string> replays = {}; ///< The names of their files.
    int spare = 0; ///< What a run of training has left to spend: ticks, or skips.
    int toBeat = 0; ///< The best such run before this one.

    bool operator==(const RunState&) const = default;
};

struct SavedGame {
    Replay replay; ///< Of one player, up to the present.
    std::vector<Stretch> undone = {};
    bool hadHint = false;
    RunState run = {};
    bool wasSlowed = false;
    bool hadUndo = false;
    std::optional<int> shownFrom = {}; ///< How many moves came before the solution was played out.

    const SoloPlay& play() const { return std::get<SoloPlay>(replay.play); }
    bool operator==(const SavedGame&) const = default;
};

struct LoadedSave {
    std::optional<SavedGame> game; ///< Nothing if the file has an error.
    Diagnostics diagnostics;
};

LoadedSave readSavedGame(const QByteArray& bytes);
QByteArray writeSavedGame(const SavedGame& game);

} // namespace chainfall
