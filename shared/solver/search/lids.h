#pragma once

// A lower bound for goals that need a slab hit. docs/solver.md says why it is sound.

#include "solver/search/bits.h"

#include <algorithm>
#include <vector>

namespace chainfall::solver {

/// Whether the slab spans the well, with nothing on it, and gives up only stones, a row at a time.
inline bool sealsWell(const stack::Slab& slab, const Game& game)
{
    const Level& level = game.level();
    const stack::Well& well = game.stack().well();
    if (level.garbageBreak != GarbageBreak::Row || slab.width != stack::columns
        || well.slabs().size() != 1 || well.height() != slab.row + slab.height) {
        return false;
    }
    const bool revealsStones =
        level.fill == Fill::Stone && game.stack().supply().revealsUsed() >= level.reveals.height();
    for (const Cell cell : slab.area()) {
        const Color hidden = well.at(cell).color;
        if (hidden == Color::None ? !revealsStones : hidden != Color::Stone) {
            return false;
        }
    }
    return true;
}

/// How many of the moves to come must hit a slab, in a game at rest that gets no new ones.
inline int hitsNeededIn(const Game& game)
{
    const std::span<const stack::Slab> slabs = game.stack().well().slabs();
    if (game.level().goal.garbage == GarbageGoal::Hit) {
        return game.facts().unhitSlabs > 0 ? 1 : 0;
    }
    if (game.level().goal.garbage == GarbageGoal::None || slabs.empty()) {
        return 0;
    }
    return sealsWell(slabs.front(), game) ? slabs.front().height : 1;
}

/// The slabs of a well, for as long as no block is above any of them. Then they only follow the
/// blocks down, and resolve() can leave them out until a match might touch one.
template <typename Bits>
class Lids {
public:
    explicit Lids(const stack::Well& well) : areInSight_(well.height() <= areaOf<Bits>.height)
    {
        for (const stack::Slab& slab : well.slabs()) {
            above_ |= bitsOf<Bits>({{slab.column, slab.row}, slab.width, stack::visibleRows});
            shafts_.push_back(
                {bitsOf<Bits>({{slab.column, 0}, slab.width, slab.row}),
                 bitsOf<Bits>({{slab.column - 1, 0}, slab.width + 2, stack::visibleRows})});
        }
    }

    bool lieOnTopOf(Bits blocks) const { return areInSight_ && (blocks & above_) == Bits{}; }

    // What resolve() asks of a scenery.
    static constexpr Bits slabs{};
    static bool restsOn(Bits /*blocks*/) { return true; }
    /// A slab never gets below the highest block under it.
    bool mayBeHitBy(Bits match, Bits blocks) const
    {
        return std::ranges::any_of(shafts_, [&](const Shaft& shaft) {
            int rowAbove = 0;
            for (Bits rest = match & shaft.withSides; rest != Bits{}; rest = withoutFirst(rest)) {
                rowAbove = cellAt(firstOf(rest)).row + 1;
            }
            return rowAbove > 0 && ((blocks & shaft.under) >> rowAbove * stack::columns) == Bits{};
        });
    }

private:
    struct Shaft {
        Bits under;
        Bits withSides;
    };

    bool areInSight_;
    Bits above_{};
    std::vector<Shaft> shafts_;
};

} // namespace chainfall::solver
