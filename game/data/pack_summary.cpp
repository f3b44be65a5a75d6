#include "game/data/pack_summary.h"

#include <QFileInfo>

#include <set>

namespace chainfall::game {

void PackSummary::Count::add(Mark mark, bool isBroken)
{
    solved += mark >= Mark::Solved ? 1 : 0;
    starred += mark == Mark::Starred ? 1 : 0;
    isFinished = isFinished && (mark != Mark::None || isBroken);
}

PackSummary::Count PackSummary::countIn(const Marks& marks) const
{
    Count count;
    for (int index = 0; index < size(); ++index) {
        count.add(marks.of({id, QString::fromStdString(levelIds[index])}), areBroken[index]);
    }
    return count;
}

SharedSummary summarize(const ListedPack& pack)
{
    auto summary = std::make_shared<PackSummary>(PackSummary{pack.path, pack.title(), true});
    if (!pack.isPlayable()) {
        summary->trouble = pack.trouble();
        return summary;
    }
    int rising = 0;
    for (const PackEntry& entry : pack.loaded.pack->entries) {
        summary->levelIds.push_back(entry.level.id);
        summary->areBroken.push_back(entry.isBroken());
        rising += entry.level.rise ? 1 : 0;
    }
    summary->info = pack.loaded.pack->info;
    const auto chosen = std::ranges::find(summary->levelIds, summary->info.cover);
    summary->cover =
        pack.entry(std::min<int>(pack.size() - 1, chosen - summary->levelIds.begin())).level;
    summary->isOfStages = 2 * rising >= pack.size();
    summary->id = pack.keyOf(0).pack;
    return summary;
}

SharedSummary unreadSummary(const QString& path)
{
    return std::make_shared<PackSummary>(PackSummary{path, QFileInfo(path).completeBaseName()});
}

DistinctPacks withoutTwins(const std::vector<SharedSummary>& packs)
{
    DistinctPacks distinct;
    std::set<std::pair<QString, QString>> seen;
    for (const SharedSummary& pack : packs) {
        const bool isFirst =
            pack->size() == 0
            || seen.emplace(pack->id, pack->info.id.empty() ? pack->title : QString()).second;
        (isFirst ? distinct.packs : distinct.copies).push_back(pack);
    }
    return distinct;
}

} // namespace chainfall::game
