#include "model/stack/motion.h"

#include "model/stack/matching.h"

#include <algorithm>
#include <utility>

namespace chainfall::stack {
namespace {

constexpr int pointsForBlock = 10;

enum class Wave : std::uint8_t { None, Clear, Release };

/// What travels up a column during one sweep. It is kept by position, not by block.
struct Signal {
    Wave wave = Wave::None;
    /// Left by a falling slab: what is above falls at once, without hovering.
    bool draught = false;
};

/// Visits the cells from the bottom row up, so that "under" means a cell after its own turn.
class Sweep {
public:
    Sweep(Well& well, const Tick& tick) : well_(well), tick_(tick), tempo_(tempoOf(tick.level)) { }

    SweepResult run()
    {
        for (const Cell cell : well_.usedArea()) {
            takeTurn(cell);
        }
        return result_;
    }

private:
    Signal& signalAt(Cell cell) { return signals_[(cell.row + 1) * columns + cell.column]; }
    Wave waveUnder(Cell cell) { return signalAt(cell.below()).wave; }

    void takeTurn(Cell cell)
    {
        const Square& square = well_.at(cell);
        switch (square.motion) {
        case Motion::Swapping:
            return moveSwapping(cell);
        case Motion::Hovering:
            return moveHovering(cell);
        case Motion::Falling:
            return moveFalling(cell);
        case Motion::Clearing:
            return moveClearing(cell);
        default:
            break;
        }
        if (square.isBlock()) {
            moveResting(cell);
        } else if (square.isSlab() && well_.slabOf(square).area().at == cell) {
            moveSlab(well_.slabOf(square));
        }
    }

    void moveClearing(Cell cell)
    {
        Square& block = well_.at(cell);
        if (--block.timer == popTime(block, tempo_)) {
            tick_.tally.score += pointsForBlock;
            ++tick_.tally.cleared[block.color];
            tick_.events.popped.insert(cell);
        }
        if (block.timer == 0) {
            block = {};
            signalAt(cell).wave = Wave::Clear;
            result_.changed = true;
        }
    }

    void moveSwapping(Cell cell)
    {
        Square& square = well_.at(cell);
        if (--square.timer > 0) {
            signalAt(cell).wave = waveUnder(cell);
            if (square.isBlock() && waveUnder(cell) != Wave::None) {
                square.marks.undermined = true;
            }
            return;
        }
        const Square& under = well_.under(cell);
        if (square.isBlock()
            && (square.marks.undermined || under.isEmpty() || under.is(Motion::Hovering))) {
            hover(cell, tempo_.hover);
            square.marks.catchable = under.marks.catchable;
        } else {
            rest(cell);
        }
    }

    void moveHovering(Cell cell)
    {
        if (signalAt(cell).wave == Wave::Release) {
            return; // It was part of a slab until this sweep.
        }
        Square& block = well_.at(cell);
        block.marks.catchable = false;
        if (--block.timer > 0) {
            return;
        }
        const Square& under = well_.under(cell);
        if (under.is(Motion::Hovering)) {
            block.timer = under.timer;
        } else if (under.isEmpty()) {
            fall(cell);
        } else {
            rest(cell);
        }
    }

    void moveFalling(Cell cell)
    {
        const Square& under = well_.under(cell);
        if (under.isEmpty()) {
            fall(cell);
        } else if (under.is(Motion::Hovering)) {
            hover(cell, under.timer);
        } else {
            rest(cell);
            tick_.events.landed.insert(cell);
        }
    }

    void moveResting(Cell cell)
    {
        const Square& under = well_.under(cell);
        if (under.is(Motion::Hovering)) {
            loseFooting(cell, under.timer);
        } else if (under.isEmpty()) {
            if (signalAt(cell.below()).draught) {
                fall(cell);
            } else if (!under.is(Motion::Swapping)) {
                loseFooting(cell, tempo_.hover);
            }
        } else if (under.is(Motion::Swapping) && waveUnder(cell) != Wave::None) {
            loseFooting(cell, hoverTimeOverSwaps(cell));
        }
    }

    /// A block over undermined swaps waits for them to end, and then hovers as long as they do.
    int hoverTimeOverSwaps(Cell cell) const
    {
        int ticks = 0;
        for (; well_.under(cell).is(Motion::Swapping); cell = cell.below()) {
            ticks += well_.under(cell).timer;
        }
        const Square& base = well_.under(cell);
        return ticks + (base.is(Motion::Hovering) ? base.timer : tempo_.hover);
    }

    void moveSlab(Slab& slab)
    {
        if (slab.motion == Motion::Breaking) {
            if (--slab.timer == 0) {
                release(slab);
            }
        } else if (well_.hasRoomUnder(slab)) {
            for (const Cell cell : slab.area().rowAt(slab.area().topRight().row)) {
                signalAt(cell).draught = true;
            }
            well_.lowerSlab(slab);
            slab.motion = Motion::Falling;
            result_.changed = true;
        } else if (slab.motion == Motion::Falling) {
            land(slab);
        }
    }

    void release(Slab& slab)
    {
        const Area released = slab.releasingArea();
        slab.motion = Motion::Resting;
        slab.hitByLink = false;
        well_.releaseSlab(slab);
        for (const Cell cell : released) {
            well_.at(cell).become(Motion::Hovering, tempo_.slabHover);
            well_.at(cell).marks.chaining = true;
            signalAt(cell).wave = Wave::Release;
        }
        result_.changed = true;
    }

    void land(Slab& slab)
    {
        slab.motion = Motion::Resting;
        if (slab.rowsAbove() < slab.fewestRowsAbove) {
            slab.fewestRowsAbove = static_cast<std::uint8_t>(slab.rowsAbove());
            result_.shake = std::max(result_.shake, shakeTimeFor(slab.firstArea));
        }
        tick_.events.slabCellsLanded += slab.visibleCells();
        result_.changed = true;
    }

    void loseFooting(Cell cell, int ticks)
    {
        hover(cell, ticks);
        if (const Wave wave = waveUnder(cell); wave != Wave::None) {
            well_.at(cell).marks.chaining = true;
            well_.at(cell).marks.catchable = wave == Wave::Clear;
        }
    }

    void hover(Cell cell, int ticks)
    {
        well_.at(cell).become(Motion::Hovering, ticks);
        signalAt(cell).wave = waveUnder(cell);
        result_.changed = true;
    }

    void fall(Cell cell)
    {
        well_.at(cell).become(Motion::Falling, 0);
        well_.at(cell.below()) = std::exchange(well_.at(cell), {});
        signalAt(cell).draught = signalAt(cell.below()).draught;
        result_.changed = true;
    }

    void rest(Cell cell)
    {
        well_.at(cell).become(Motion::Resting, 0);
        result_.changed = true;
    }

    Well& well_;
    const Tick& tick_;
    const Tempo& tempo_;
    std::array<Signal, wholeArea.size() + columns> signals_{}; ///< With a row for the floor.
    SweepResult result_;
};

} // namespace

SweepResult sweep(Well& well, const Tick& tick)
{
    return Sweep(well, tick).run();
}

bool isFloating(const Well& well, Cell cell)
{
    const Square& square = well.at(cell);
    if (square.isEmpty() || !well.under(cell).isEmpty()) {
        return false;
    }
    return square.isBlock() || well.hasRoomUnder(well.slabOf(square));
}

} // namespace chainfall::stack
