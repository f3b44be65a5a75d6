#pragma once

#include "game/data/pack_summary.h"
#include "view/worker.h"

#include <QDateTime>

namespace chainfall::game {

/// The summaries of the listed packs. A file is read again only when it has changed, and all but
/// the first few small ones are read in the background, so that a list comes up at once.
class PackCatalog : public QObject {
    Q_OBJECT

public:
    /// Makes it the list of these files.
    void list(const QStringList& paths);
    const std::vector<SharedSummary>& packs() const { return packs_; }

signals:
    /// One more has been read.
    void changed();

private:
    using Stamp = std::pair<QDateTime, qint64>; ///< When a file was last changed, and its size.

    void readBehind(std::size_t index, const Stamp& stamp);
    void note(std::size_t index, const Stamp& stamp, const SharedSummary& summary);

    std::vector<SharedSummary> packs_;
    QHash<QString, std::pair<Stamp, SharedSummary>> known_;
    Worker reader_;
};

} // namespace chainfall::game
