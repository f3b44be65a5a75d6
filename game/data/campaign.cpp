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
    for (int step = 0; step < pack.size(); ++step) {
        const int index = (start + step) % pack.size();
        if (!pack.entry(index).isBroken() && progress.markOf(pack.keyOf(index)) == Mark::None) {
            return index;
        }
    }
    return std::nullopt;
}

std::optional<PackLevel> levelToContinue(std::vector<SharedPack> packs, const Progress& progress,
                                         const std::optional<LevelKey>& last)
{
    int start = 0;
    for (auto pack = packs.begin(); last && pack != packs.end(); ++pack) {
        if (const auto index = indexIn(**pack, *last)) {
            start = *index;
            std::rotate(packs.begin(), pack, packs.end());
            break;
        }
    }
    for (const SharedPack& pack : packs) {
        if (const auto index = firstUnsolved(*pack, progress, std::exchange(start, 0))) {
            return PackLevel{pack, *index};
        }
    }
    return std::nullopt;
}

} // namespace chainfall::game
