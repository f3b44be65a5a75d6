#pragma once

#include "game/data/library.h"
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

signals:
    void chosen(const chainfall::game::SharedPack& pack);
    void fileWanted();

protected:
    void layOutBody(const Page& page, const QRectF& body) override;

private:
    struct Count {
        int solved = 0;
        int starred = 0;
        bool isFinished = false;
    };

    static void paintCount(QPainter& painter, const QRectF& line, Count count, int size);
    void paintPack(QPainter& painter, const QRectF& card, int index) const;

    std::vector<SharedPack> packs_;
    std::vector<Count> counts_;
    CardList list_;
};

} // namespace chainfall::game
