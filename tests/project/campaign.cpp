#include "tests/project/campaign.h"

#include "formats/files.h"

#include <algorithm>

namespace chainfall::campaign {
namespace {

std::vector<Pack> loadPacks()
{
    std::vector<Pack> loaded;
    for (const QString& path : packFilesIn(bundledPacksFolder())) {
        loaded.push_back(loadPack(path).pack.value());
    }
    return loaded;
}

void appendLevels(const Pack& pack, std::vector<Level>& list)
{
    std::ranges::transform(pack.entries, std::back_inserter(list), &PackEntry::level);
}

} // namespace

const std::vector<Pack>& packs()
{
    static const std::vector<Pack> loaded = loadPacks();
    return loaded;
}

std::vector<Level> levels()
{
    std::vector<Level> list;
    for (const Pack& pack : packs()) {
        appendLevels(pack, list);
    }
    return list;
}

std::vector<Level> levelsOf(std::string_view packId)
{
    std::vector<Level> list;
    for (const Pack& pack : packs()) {
        if (pack.info.id == packId) {
            appendLevels(pack, list);
        }
    }
    return list;
}

bool isStage(const Level& level)
{
    return level.rise && !level.limits.moves;
}

bool isTimed(const Level& level)
{
    return std::ranges::any_of(level.solution,
                               [](const Move& move) { return move.tick.has_value(); });
}

bool isCascadeGoal(const Level& level)
{
    return refillsAtRandom(level) && level.limits.moves > longestPuzzle;
}

bool isSettledPuzzle(const Level& level)
{
    return level.limits.moves && !isTimed(level) && !isCascadeGoal(level);
}

} // namespace chainfall::campaign
