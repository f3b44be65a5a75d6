#pragma once

#include "game/data/pack_outline.h"
#include "game/data/saved_games.h"
#include "game/widgets/card_list.h"
#include "game/widgets/filter_bar.h"
#include "game/widgets/menu_screen.h"

namespace chainfall::game {

/// The grid of a pack's levels in their sections, with previews and marks.
class LevelScreen : public MenuScreen {
    Q_OBJECT

public:
    /// Without a `current` level, the first that is not solved has the focus.
    LevelScreen(SharedPack pack, const Progress& progress, std::optional<int> current,
                LevelFilter filter = LevelFilter::All);

    /// Marks the levels that have a saved game.
    void markSaved(SavedGames& saves);
    /// What stands in place of the cards when the filter leaves none.
    QString emptyText() const;

signals:
    void chosen(int index);
    void editorWanted();
    void filterChanged(chainfall::game::LevelFilter filter);

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    LevelFilter filter() const { return static_cast<LevelFilter>(filterBar_.current()); }
    void applyFilter();
    bool isSaved(int index) const;
    QString nameOfLevel(int index) const;
    void paintLevel(QPainter& painter, const QRectF& card, int index) const;
    static void paintHeading(QPainter& painter, const QRectF& line,
                             const PackOutline::Section& section);

    SharedPack pack_;
    PackOutline outline_;
    PackOutline::Selection shown_;
    QSet<QString> savedSlots_;
    int current_; ///< The level that the player was last on, even if the filter hides it.
    FilterBar filterBar_;
    CardList list_;
};

} // namespace chainfall::game
