#pragma once

#include "game/data/library.h"
#include "game/play/puzzle_view.h"

namespace chainfall::game {

/// Plays the levels of a pack, one after another.
class PackView : public PuzzleView {
    Q_OBJECT

public:
    PackView(const Needs& needs, SharedPack pack, int index);

    int index() const { return index_; }

private:
    void playLevel(int index);

    SharedPack pack_;
    int index_ = 0;
};

} // namespace chainfall::game
