#pragma once

#include "game/data/library.h"
#include "game/screens/card_list.h"
#include "game/screens/menu_screen.h"

namespace chainfall::game {

/// The list of packs, with the player's progress in each.
class PackScreen : public MenuScreen {
    Q_OBJECT

public:
    /// The pack with the path `current` has the focus.
    PackScreen(std::vector<SharedPack> packs, const Progress& progress, const QString& current);

signals:
    void chosen(const chainfall::game::SharedPack& pack);
    void fileWanted();

protected:
    void layOutBody(const Page& page, const QRectF& body) override;

private:
    void paintPack(QPainter& painter, const QRectF& card, int index) const;

    std::vector<SharedPack> packs_;
    std::vector<int> solved_;
    CardList list_;
};

/// How many of a pack's levels have at least this mark.
int countMarked(const ListedPack& pack, const Progress& progress, Mark least);

} // namespace chainfall::game
