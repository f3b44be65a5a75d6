#pragma once

#include "game/data/stored_file.h"

#include <QDateTime>

namespace chainfall::game {

/// Progress is kept under these two ids, so it survives edits and reordering.
struct LevelKey {
    QString pack;
    QString level;

    bool operator==(const LevelKey&) const = default;
};

/// Starred: won as the level's `StarRule` asks.
enum class Mark { None, Solved, Starred };

/// The marks at one moment. It is a plain value, and can go to another thread.
class Marks {
public:
    explicit Marks(QJsonObject packs) : packs_(std::move(packs)) { }

    Mark of(const LevelKey& key) const;

private:
    QJsonObject packs_;
};

class Progress : public StoredFile {
public:
    explicit Progress(const QString& dataFolder);

    Marks marks() const { return Marks(content()[u"packs"].toObject()); }
    Mark markOf(const LevelKey& key) const { return marks().of(key); }
    /// A mark is never lowered.
    void record(const LevelKey& key, Mark mark, int moves);

    /// A hint is remembered until its level has rested for a day.
    bool remembersHint(const LevelKey& key, const QDateTime& now) const;
    /// The player is at a level for which a hint was given or is remembered.
    void noteHint(const LevelKey& key, const QDateTime& now);
};

} // namespace chainfall::game
