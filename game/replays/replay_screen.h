#pragma once

#include "formats/replay/replay_file.h"
#include "game/data/replay_store.h"
#include "game/widgets/card_list.h"
#include "game/widgets/filter_bar.h"
#include "game/widgets/menu_screen.h"
#include "game/widgets/question.h"

#include <map>

namespace chainfall::game {

/// Lists the saved and recorded replays.
class ReplayScreen : public MenuScreen {
    Q_OBJECT

public:
    enum class Filter { All, Arcade, Versus, Cascade, Puzzles, Saved };

    /// `current` is the path of the replay to start on.
    ReplayScreen(QList<StoredReplay> replays, const QString& current, Filter filter = Filter::All);

    /// Takes a replay that is gone off the list.
    void drop(const QString& path);
    /// What stands in place of the cards when there are none.
    QString emptyText() const;

signals:
    void chosen(const QString& path);
    /// The player has been asked, and is sure.
    void deletionWanted(const QString& path);
    void filterChanged(chainfall::game::ReplayScreen::Filter filter);

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    Filter filter() const { return static_cast<Filter>(filterBar_.current()); }
    /// A file is read when its card first comes in sight, or a filter asks for its kind.
    const LoadedReplay& loaded(const StoredReplay& stored);
    bool passes(const StoredReplay& stored);
    void applyFilter(int card);
    void askToDelete(int card);
    QString titleOfReplay(const StoredReplay& stored);
    void paintReplay(QPainter& painter, const QRectF& card, const StoredReplay& stored);

    QList<StoredReplay> replays_;
    QList<StoredReplay> shown_;
    std::map<QString, LoadedReplay> loaded_;
    QString askedAbout_;
    QAction* delete_;
    FilterBar filterBar_;
    CardList list_;
    Question question_;
};

} // namespace chainfall::game
