#include "model/stack/breaking.h"

#include "model/stack/tempo.h"

#include <bitset>

namespace chainfall::stack {
namespace {

/// The slabs that one match hits, found by a flood fill.
class HitSlabs {
public:
    HitSlabs(const Well& well, const CellSet& match) : well_(well)
    {
        for (const Cell cell : visibleArea) {
            if (match.contains(cell)) {
                hitAround({cell}, std::nullopt);
            }
        }
    }

    bool contains(const Slab& slab) const { return numbers_[well_.at(slab.area().at).slab]; }

private:
    void hitAround(Area area, std::optional<SlabKind> onlyKind)
    {
        for (const Cell cell : area) {
            for (const Cell neighbor : cell.neighbors()) {
                if (wholeArea.contains(neighbor)) {
                    hit(well_.at(neighbor), onlyKind);
                }
            }
        }
    }

    void hit(const Square& square, std::optional<SlabKind> onlyKind)
    {
        if (!square.isSlab() || numbers_[square.slab]) {
            return;
        }
        const Slab& slab = well_.slabOf(square);
        const bool isInReach = slab.isVisible() || slab.wasHit;
        if (slab.motion == Motion::Resting && isInReach
            && onlyKind.value_or(slab.kind) == slab.kind) {
            numbers_[square.slab] = true;
            hitAround(slab.area(), slab.kind);
        }
    }

    const Well& well_;
    std::bitset<wholeArea.size() + 1> numbers_;
};

/// Slabs that hide nothing of their own share one supplied row for each row of the board.
void fixReleasedColors(Well& well, RowSupply& supply, const Level& level)
{
    for (int row = 0; row < well.height(); ++row) {
        std::optional<Row> colors;
        for (const Cell cell : wholeArea.rowAt(row)) {
            Square& square = well.at(cell);
            if (square.isSlab() && square.color == Color::None
                && well.slabOf(square).releasingArea().contains(cell)) {
                if (!colors) {
                    colors = supply.nextReveal(level);
                }
                square.color = (*colors)[cell.column];
            }
        }
    }
}

} // namespace

Hit breakSlabs(Well& well, const CellSet& match, bool isLink, RowSupply& supply, const Tick& tick)
{
    Hit hit;
    if (well.slabs().empty()) {
        return hit;
    }
    const HitSlabs hitSlabs(well, match);
    for (const Slab& slab : well.slabs()) {
        if (hitSlabs.contains(slab)) {
            hit.cells += slab.area().size();
            hit.visibleCells += slab.visibleCells();
        }
    }
    for (Slab& slab : well.slabs()) {
        if (hitSlabs.contains(slab)) {
            slab.motion = Motion::Breaking;
            // One more, because this tick's sweep is still to come.
            slab.timer = static_cast<std::int16_t>(
                tempoOf(tick.level).clearTicks(match.size() + hit.visibleCells) + 1);
            slab.releasing = tick.level.garbageBreak == GarbageBreak::Whole ? slab.height : 1;
            slab.wasHit = true;
            slab.hitByLink = isLink;
        }
    }
    fixReleasedColors(well, supply, tick.level);
    return hit;
}

bool isUncovered(const Well& well, Cell cell, const Tempo& tempo)
{
    const int timer = well.slabOf(well.at(cell)).timer;
    int cellsAfter = 0;
    for (const Cell other : visibleArea) {
        const bool isLater =
            other.row > cell.row || (other.row == cell.row && other.column > cell.column);
        const Square& square = well.at(other);
        cellsAfter += isLater && square.isSlab() && well.slabOf(square).timer == timer ? 1 : 0;
    }
    return timer <= tempo.pop * (cellsAfter + 1);
}

} // namespace chainfall::stack
