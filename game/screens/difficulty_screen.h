#pragma once

#include "game/widgets/card_list.h"
#include "game/widgets/menu_screen.h"

namespace chainfall::game {

/// Chooses the difficulty of an endless run of fresh puzzles.
class DifficultyScreen : public MenuScreen {
    Q_OBJECT

public:
    DifficultyScreen();

signals:
    /// From 1 to 10.
    void chosen(int difficulty);

protected:
    void layOutBody(const Page& page, const QRectF& body) override;

private:
    CardList list_;
};

} // namespace chainfall::game
