#pragma once

// What powers catch, alone and in pairs, and which runs leave one.

#include "model/cascade/runs.h"

namespace chainfall::cascade {

/// Some cells for each kind of power.
struct PowerCells {
    CellSet rows;
    CellSet columns;
    CellSet bombs;
    CellSet prisms;

    CellSet all() const { return rows | columns | bombs | prisms; }
    void add(Cell cell, Power power);
    bool operator==(const PowerCells&) const = default;
};

/// All that one clearing step reaches.
struct Catch {
    CellSet cells;
    /// From where each kind of effect spreads. A pair's effect is spelled out in several of them.
    PowerCells fired;
    CellSet reachedByPrisms;

    bool operator==(const Catch&) const = default;
};

/// Two tiles with powers, or a prism and a coloured tile.
bool isPair(const Tile& one, const Tile& other);

/// The cells given, what the pair catches, and what every power and shiny tile in them adds.
Catch catchOf(const Board& board, const CellSet& cells, std::optional<Swap> pair);

/// The new tiles that runs leave under `makePowers`.
struct NewPowers {
    PowerCells cells;
    CellSet gathered; ///< The runs that go into them.

    bool operator==(const NewPowers&) const = default;
};

/// `swapped` is empty unless this is the first clearing step of a move.
NewPowers powersLeftBy(const Board& board, const Runs& runs, const CellSet& swapped);

} // namespace chainfall::cascade
