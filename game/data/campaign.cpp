#include "game/data/campaign.h"

namespace chainfall::game {
namespace {

std::optional<int> indexIn(const ListedPack& pack, const LevelKey& key)
{
    for (int index = 0; index < pack.size(); ++index) {
        if (pack.keyOf(index) == key) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<int> firstUnmarked(const ListedPack& pack, const Marks& marks, int start)
{
    for (int step = 0; step < pack.size(); ++step) {
        const int index = (start + step) % pack.size();
        if (!pack.entry(index).isBroken() && marks.of(pack.keyOf(index)) == Mark::None) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<PackLevel> findLast(QStringList paths, const Bookmark& bookmark,
                                  const std::function<SharedPack(const QString&)>& read)
{
    std::stable_partition(paths.begin(), paths.end(),
                          [&](const QString& path) { return path == bookmark.lastPath; });
    for (const QString& path : bookmark.last ? paths : QStringList()) {
        const SharedPack pack = read(path);
        if (const auto index = indexIn(*pack, *bookmark.last)) {
            return PackLevel{pack, *index};
        }
        // The pack is there, but the level has gone.
        if (pack->isPlayable() && pack->keyOf(0).pack == bookmark.last->pack
            && path == bookmark.lastPath) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace

int countMarked(const ListedPack& pack, const Progress& progress, Mark least)
{
    int count = 0;
    for (int index = 0; index < pack.size(); ++index) {
        count += progress.markOf(pack.keyOf(index)) >= least ? 1 : 0;
    }
    return count;
}

bool isFinished(const ListedPack& pack, const Progress& progress)
{
    return !firstUnsolved(pack, progress);
}

std::optional<int> firstUnsolved(const ListedPack& pack, const Progress& progress, int start)
{
    return firstUnmarked(pack, progress.marks(), start);
}

std::optional<PackLevel> levelToContinue(std::vector<SharedPack> packs, const Progress& progress,
                                         const std::optional<LevelKey>& last)
{
    QStringList paths;
    std::ranges::transform(packs, std::back_inserter(paths), &ListedPack::path);
    return levelToContinue(paths, {progress.marks(), last},
                           [&](const QString& path) { return packs.at(paths.indexOf(path)); });
}

std::optional<PackLevel> levelToContinue(const QStringList& paths, const Bookmark& bookmark,
                                         const std::function<SharedPack(const QString&)>& read)
{
    std::optional<PackLevel> last = findLast(paths, bookmark, read);
    if (last && bookmark.isLastInProgress) {
        return last;
    }
    const qsizetype first = last ? paths.indexOf(last->pack->path) : 0;
    for (qsizetype step = 0; step < paths.size(); ++step) {
        const PackLevel start =
            last && step == 0 ? *last : PackLevel{read(paths[(first + step) % paths.size()])};
        if (const auto index = firstUnmarked(*start.pack, bookmark.marks, start.index)) {
            return PackLevel{start.pack, *index};
        }
    }
    return std::nullopt;
}

} // namespace chainfall::game
