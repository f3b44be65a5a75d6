#pragma once

#include "game/data/pack_summary.h"
#include "game/widgets/card_list.h"
#include "game/widgets/menu_screen.h"

namespace chainfall::game {

/// The list of packs, with the player's progress in each.
class PackScreen : public MenuScreen {
    Q_OBJECT

public:
    /// Of the files that have one id, the first is a pack and the others are its copies.
    enum class Shown { Packs, Copies };

    /// The pack with the path `current` has the focus.
    PackScreen(const QString& title, std::vector<SharedPack> packs, const Progress& progress,
               const QString& current);
    /// Such a pack is read when it is chosen.
    PackScreen(const QString& title, const std::vector<SharedSummary>& packs, Marks marks,
               const QString& current, Shown shown = Shown::Packs);

    /// For a list that is still filling in. The focus stays with its pack.
    void setPacks(const std::vector<SharedSummary>& packs);

signals:
    void chosen(const chainfall::game::SharedPack& pack);
    void fileWanted();
    void copiesWanted();

protected:
    void layOutBody(const Page& page, const QRectF& body) override;
    void paintPage(QPainter& painter, const Page& page) override;

private:
    using Count = PackSummary::Count;

    void take(const std::vector<SharedSummary>& packs, const QString& current);
    QRectF copiesLine() const;
    void paintPack(QPainter& painter, const QRectF& card, int index);

    Shown shown_;
    std::vector<SharedSummary> packs_;
    int copyCount_ = 0; ///< Of those that are left out.
    std::vector<SharedPack> wholePacks_; ///< If it was given those.
    Marks marks_;
    std::map<SharedSummary, Count> counts_; ///< Of the cards that have been in sight.
    Button* copies_ = nullptr;
    CardList list_;
};

} // namespace chainfall::game
