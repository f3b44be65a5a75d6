#pragma once

// How far the player has come through the packs.

#include "game/data/library.h"

namespace chainfall::game {

struct PackLevel {
    SharedPack pack;
    int index = 0;
};

/// How many of a pack's levels have at least this mark.
int countMarked(const ListedPack& pack, const Progress& progress, Mark least);
bool isFinished(const ListedPack& pack, const Progress& progress);

/// The first level that can be played and is not solved, from `start` on and then from the top.
std::optional<int> firstUnsolved(const ListedPack& pack, const Progress& progress, int start = 0);

/// The `last` level if it is not solved, or else the next that is not: in its pack, and then in
/// the packs that follow. Nothing if all are solved.
std::optional<PackLevel> levelToContinue(std::vector<SharedPack> packs, const Progress& progress,
                                         const std::optional<LevelKey>& last);

/// Where the player stands. It is a plain value, and can go to another thread.
struct Bookmark {
    Marks marks;
    std::optional<LevelKey> last = {};
    QString lastPath = {}; ///< Where to look for `last` first.
    bool isLastInProgress = false; ///< Then it is the one to continue, solved or not.
};

/// The same for packs that are not yet read. It reads only as many as it needs.
std::optional<PackLevel>
levelToContinue(const QStringList& paths, const Bookmark& bookmark,
                const std::function<SharedPack(const QString&)>& read = listPack);

} // namespace chainfall::game
