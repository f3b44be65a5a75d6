#pragma once

#include "game/data/library.h"
#include "game/play/puzzle_view.h"

namespace chainfall::game {

/// Plays the levels of a pack, one after another, and celebrates the win that finishes it.
class PackView : public PuzzleView {
    Q_OBJECT

public:
    /// With `Afresh`, a saved game of the first level is passed over.
    enum class Opening {
        Resumed,
        Afresh,
        LookedUp, ///< A lesson on the side: it is not saved, and leads nowhere but back.
    };

    PackView(const Needs& needs, SharedPack pack, int index, Opening opening = Opening::Resumed);

    int index() const { return index_; }

signals:
    void nextPackWanted();

protected:
    Message resultMessage() const override;
    Win::Size sizeOfWin() const override;

private:
    void playLevel(int index, Opening opening = Opening::Resumed);
    std::optional<int> nextIndex() const;
    std::optional<int> previousIndex() const;
    Message finishMessage() const;

    SharedPack pack_;
    int index_ = 0;
    QAction* nextPack_;
    bool wasFinished_ = false;
    bool hasJustFinished_ = false;
};

} // namespace chainfall::game
