#pragma once

#include "game/data/pack_summary.h"
#include "game/widgets/card_list.h"
#include "game/widgets/menu_screen.h"

namespace chainfall::game {

/// The list of packs, with the player's progress in each.
class PackScreen : public MenuScreen {
    Q_OBJECT

public:
    /// The pack with the path `current` has the focus.
    PackScreen(const QString& title, std::vector<SharedPack> packs, const Progress& progress,
               const QString& current);
    /// Such a pack is read when it is chosen.
    PackScreen(const QString& title, const std::vector<SharedSummary>& packs, const Marks& marks,
               const QString& current);

    /// For a list that is still filling in. The focus stays with its pack.
    void setPacks(const std::vector<SharedSummary>& packs);

signals:
    void chosen(const chainfall::game::SharedPack& pack);
    void fileWanted();

protected:
    void layOutBody(const Page& page, const QRectF& body) override;

private:
    using Count = PackSummary::Count;

    static void paintCount(QPainter& painter, const QRectF& line, Count count, int size);
    void paintPack(QPainter& painter, const QRectF& card, int index);
    void focusOn(const QString& path);

    std::vector<SharedSummary> packs_;
    std::vector<SharedPack> wholePacks_; ///< If it was given those.
    Marks marks_;
    std::map<SharedSummary, Count> counts_; ///< Of the cards that have been in sight.
    CardList list_;
};

} // namespace chainfall::game
