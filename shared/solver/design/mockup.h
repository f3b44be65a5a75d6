#pragma once

#include "model/level.h"
#include "model/short_list.h"

namespace chainfall::solver::design {

/// What a block of a mockup is painted with. The first values are the colours. Each of the others
/// stands for one block whose colour is still open.
using Paint = std::uint8_t;
inline constexpr int paintCount = 128;

constexpr Paint paintOf(Color color)
{
    return static_cast<Paint>(color);
}

/// Three cells in a row or a column.
struct Triple {
    Cell first;
    bool isUpright = false;

    Area area() const { return isUpright ? Area{first, 1, 3} : Area{first, 3, 1}; }
};

/// A board on which a solution is acted out before its blocks have colours. It lets all fall before
/// anything matches, and knows no extras, so only the solver can tell how the real board plays.
class Mockup {
public:
    /// The blocks in `open` get the paints from `colorCount` on, in that order.
    Mockup(const Level& level, const std::vector<Cell>& open);

    Paint at(Cell cell) const { return paints_[cell.row][cell.column]; }
    std::array<Paint, 3> paintsIn(const Triple& triple) const
    {
        const Cell first = triple.first;
        const int up = triple.isUpright ? 1 : 0;
        return {at(first), at({first.column + 1 - up, first.row + up}),
                at({first.column + 2 - 2 * up, first.row + 2 * up})};
    }
    int slabCount() const;
    /// No block that can match is left outside slabs.
    bool isCleared() const;

    std::vector<Swap> swaps() const;
    /// The triples of blocks that can match, and that were not so on the earlier board.
    std::vector<Triple> triplesSince(const Mockup* earlier) const;

    /// After both, everything has come to rest.
    void swap(Swap cells);
    void clear(const std::vector<Triple>& lines);

private:
    static constexpr Paint underSlab = paintCount - 1;
    static constexpr int mostSlabs = 12;

    struct Slab {
        std::uint8_t index = 0; ///< In the level's garbage.
        std::uint8_t row = 0;
        std::uint8_t rowsGone = 0;
        bool isHit = false;
    };

    static bool mayMatch(Paint paint)
    {
        return paint != paintOf(Color::None) && paint != underSlab
               && paint != paintOf(Color::Stone);
    }
    Paint& paintAt(Cell cell) { return paints_[cell.row][cell.column]; }
    Area areaOf(const Slab& slab) const;
    void hitSlabsAround(Area area, std::optional<SlabKind> onlyKind);
    void release(Slab& slab);
    bool lower(Slab& slab);
    void dropBlocks();
    void feedColumns();
    void letFall();

    const Level* level_;
    Area area_;
    std::array<std::array<Paint, CellSet::bounds.width>, CellSet::bounds.height> paints_{};
    ShortList<Slab, mostSlabs> slabs_;
    CascadeOptions::PerColumn<std::uint16_t> fed_{};
    int revealsUsed_ = 0;
};

} // namespace chainfall::solver::design
