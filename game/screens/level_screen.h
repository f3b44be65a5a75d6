#pragma once

#include "game/data/library.h"
#include "game/widgets/card_list.h"
#include "game/widgets/menu_screen.h"

namespace chainfall::game {

/// The grid of a pack's levels, with previews and marks.
class LevelScreen : public MenuScreen {
    Q_OBJECT

public:
    /// Without a `current` level, the first that is not solved has the focus.
    LevelScreen(SharedPack pack, const Progress& progress, std::optional<int> current);

signals:
    void chosen(int index);
    void editorWanted();

protected:
    void layOutBody(const Page& page, const QRectF& body) override;

private:
    Mark markOf(int index) const { return progress_.markOf(pack_->keyOf(index)); }
    QString nameOfLevel(int index) const;
    void paintLevel(QPainter& painter, const QRectF& card, int index) const;

    SharedPack pack_;
    const Progress& progress_;
    CardList list_;
};

} // namespace chainfall::game
