#include "game/data/pack_catalog.h"

#include <QFileInfo>

namespace chainfall::game {

void PackCatalog::list(const QStringList& paths)
{
    constexpr qint64 leastCost = 4096;
    qint64 bytesToReadNow = 16 * leastCost;
    reader_.cancel();
    packs_.assign(paths.size(), {});
    for (std::size_t index = 0; index < packs_.size(); ++index) {
        const QString& path = paths[static_cast<qsizetype>(index)];
        const QFileInfo file(path);
        const Stamp stamp{file.fileTime(QFile::FileModificationTime), file.size()};
        const qint64 cost = isBundledPack(path) ? 0 : std::max(leastCost, file.size());
        if (const auto known = known_.value(path); known.second && known.first == stamp) {
            packs_[index] = known.second;
        } else if (cost <= bytesToReadNow) {
            bytesToReadNow -= cost;
            note(index, stamp, summarize(*listPack(path)));
        } else {
            packs_[index] = unreadSummary(path);
            readBehind(index, stamp);
        }
    }
}

void PackCatalog::readBehind(std::size_t index, const Stamp& stamp)
{
    const auto tell = [this, index, stamp](const SharedSummary& summary) {
        note(index, stamp, summary);
        emit changed();
    };
    reader_.enqueue(
        [path = packs_[index]->path](const Worker::Cancelled& /*cancelled*/) {
            return summarize(*listPack(path));
        },
        tell,
        [tell, unread = packs_[index]](const QString& cause) {
            tell(std::make_shared<PackSummary>(
                PackSummary{unread->path, unread->title, true, cause}));
        });
}

/// What is put in the language of the moment is not remembered.
void PackCatalog::note(std::size_t index, const Stamp& stamp, const SharedSummary& summary)
{
    packs_[index] = summary;
    if (summary->trouble.isEmpty() && !isBundledPack(summary->path)
        && summary->info.id != receivedPackId && summary->info.translations.isEmpty()) {
        known_[summary->path] = {stamp, summary};
    }
}

} // namespace chainfall::game
