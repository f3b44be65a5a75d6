#pragma once

#include "game/data/stored_file.h"

namespace chainfall::game {

/// Progress is kept under these two ids, so it survives edits and reordering.
struct LevelKey {
    QString pack;
    QString level;

    bool operator==(const LevelKey&) const = default;
};

/// Starred: won without hints in the fewest moves.
enum class Mark { None, Solved, Starred };

class Progress : public StoredFile {
public:
    explicit Progress(const QString& dataFolder);

    Mark markOf(const LevelKey& key) const;
    /// A mark is never lowered.
    void record(const LevelKey& key, Mark mark, int moves);
};

} // namespace chainfall::game
