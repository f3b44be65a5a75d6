#include "game/data/pack_summary.h"

#include <QFileInfo>

namespace chainfall::game {

PackSummary::Count PackSummary::countIn(const Marks& marks) const
{
    Count count;
    for (int index = 0; index < size(); ++index) {
        const Mark mark = marks.of({id, QString::fromStdString(levelIds[index])});
        count.solved += mark >= Mark::Solved ? 1 : 0;
        count.starred += mark == Mark::Starred ? 1 : 0;
        count.isFinished = count.isFinished && (mark != Mark::None || areBroken[index]);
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
    summary->cover = pack.entry(pack.size() - 1).level;
    summary->isOfStages = 2 * rising >= pack.size();
    summary->id = pack.keyOf(0).pack;
    return summary;
}

SharedSummary unreadSummary(const QString& path)
{
    return std::make_shared<PackSummary>(PackSummary{path, QFileInfo(path).completeBaseName()});
}

} // namespace chainfall::game
