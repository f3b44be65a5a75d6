#pragma once

#include "model/cascade/powers.h"

namespace chainfall::cascade {

/// One clearing step, worked out on the board as it stands and then applied at once.
struct Clearing {
    Catch caught;
    bool isPair = false;
    CellSet removed; ///< The tiles that go, and score.
    CellSet cracked; ///< The crates and the ivy that lose a layer.
    CellSet unlocked;
    CellSet wiped; ///< The cells that lose a layer of jelly.
    NewPowers made;

    /// What stands in a cell of the board afterwards.
    Tile tileAfter(const Board& board, Cell cell) const;
    void applyTo(Board& board) const;
    bool operator==(const Clearing&) const = default;
};

/// `swap` is the move's, if this is its first clearing step, and `isPair` whether it was a pair.
Clearing clearingOf(const Board& board, const Runs& runs, const CascadeOptions& options,
                    std::optional<Swap> swap = {}, bool isPair = false);

} // namespace chainfall::cascade
