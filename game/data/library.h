#pragma once

#include "formats/pack.h"
#include "game/data/progress.h"

#include <memory>

namespace chainfall::game {

/// A pack file that the game lists, whether or not it can be played.
struct ListedPack {
    QString path;
    LoadedPack loaded;

    bool isPlayable() const { return size() > 0; }
    int size() const { return loaded.pack ? static_cast<int>(loaded.pack->entries.size()) : 0; }
    const PackEntry& entry(int index) const { return loaded.pack->entries[index]; }
    QString title() const;
    /// Why it cannot be played.
    QString trouble() const;
    /// A pack without an id of its own goes by its file's name.
    LevelKey keyOf(int index) const;
    /// The first level after `index` that has no errors.
    std::optional<int> nextPlayable(int index) const;
};

using SharedPack = std::shared_ptr<const ListedPack>;

bool isBundledPack(const QString& path);

/// The id of the pack in which the puzzles that a player was sent collect.
inline constexpr std::string_view receivedPackId = "chainfall-received";
/// Gives it its title and description, in the installed language.
void nameReceivedPack(PackInfo& info);

/// It comes in the installed language, if it is the game's own or its author has translated it.
SharedPack listPack(const QString& path);

/// The bundled packs, those in the user's packs folder, and those opened from elsewhere.
class Library {
public:
    explicit Library(QString packsFolder) : packsFolder_(std::move(packsFolder)) { }

    /// Their files, which it does not read.
    QStringList paths() const;
    /// Read anew each time, so that a pack that was just saved or installed is there.
    std::vector<SharedPack> packs() const;
    void remember(const QString& path);

private:
    QString packsFolder_;
    QStringList opened_;
};

} // namespace chainfall::game
