#pragma once

#include "formats/replay/replay_file.h"
#include "game/data/replay_store.h"
#include "game/widgets/card_list.h"
#include "game/widgets/menu_screen.h"

#include <map>

namespace chainfall::game {

/// Lists the saved and recorded replays.
class ReplayScreen : public MenuScreen {
    Q_OBJECT

public:
    /// `current` is the path of the replay to start on.
    ReplayScreen(QList<StoredReplay> replays, const QString& current);

signals:
    void chosen(const QString& path);

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    /// A file is read when its card first comes in sight.
    const LoadedReplay& loaded(int index);
    QString titleAt(int index);
    void paintReplay(QPainter& painter, const QRectF& card, int index);

    QList<StoredReplay> replays_;
    std::map<int, LoadedReplay> loaded_;
    CardList list_;
};

} // namespace chainfall::game
