#pragma once

#include "solver/search/bits.h"
#include "solver/search/fingerprint.h"
#include "solver/search/lids.h"
#include "solver/search/spreads.h"

#include <algorithm>
#include <limits>

namespace chainfall::solver {

/// The matches of one move.
struct Haul {
    int matches = 0; ///< No chain is longer.
    int largest = 0;

    void add(int size)
    {
        ++matches;
        largest = std::max(largest, size);
    }
};

/// All of a Stack position that a packed board leaves out: slabs, blocks above the visible rows,
/// the rows to be revealed, and the tally. Only a real step can change it.
template <typename Bits>
struct Scenery {
    explicit Scenery(Game settled)
        : game(std::move(settled))
        , key(fingerprintOfScenery(game))
        , releases(possibleReleases(game))
        , isAtRest(!game.waitsForInput() && game.stack().settled())
        , hitsNeeded(hitsNeededIn(game))
        , lids(game.stack().well())
    {
        const stack::Well& well = game.stack().well();
        for (const stack::Slab& slab : well.slabs()) {
            const Area area = slab.area();
            slabs |= bitsOf<Bits>(area);
            nearSlabs |= bitsOf<Bits>(area.movedBy(-1, 0)) | bitsOf<Bits>(area.movedBy(1, 0))
                         | bitsOf<Bits>(area.movedBy(0, -1)) | bitsOf<Bits>(area.movedBy(0, 1));
            addFooting(area);
        }
        for (const Cell cell : stack::wholeArea.rowAt(stack::visibleRows)) {
            if (well.at(cell).isBlock()) {
                addFooting({cell});
            }
        }
        readGoal();
    }

    /// Whether these blocks keep every slab, and every block out of sight, from falling.
    bool restsOn(Bits blocks) const
    {
        return std::ranges::none_of(footings,
                                    [&](Bits footing) { return (footing & blocks) == Bits{}; });
    }

    bool mayBeHitBy(Bits match, Bits /*blocks*/) const { return (match & nearSlabs) != Bits{}; }

    /// Whether the goal may remember such matches. A chain or combo that falls short is forgotten.
    bool mayCount(const Haul& haul) const
    {
        return haul.matches >= leastToCount.matches || haul.largest >= leastToCount.largest;
    }

    Game game; ///< Its visible blocks are those of some earlier position.
    Fingerprint key;
    std::vector<Spreads> releases;
    bool isAtRest; ///< A level that waits to start may float, hold a match, or be won already.
    int hitsNeeded;
    Lids<Bits> lids;
    Haul leastToCount{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
    bool winsOnceClear = false;
    Bits slabs{};
    Bits nearSlabs{};
    std::vector<Bits> footings;

private:
    void addFooting(Area area)
    {
        const Area under = area.rowAt(area.at.row - 1);
        if (!areaOf<Bits>.contains(under)) {
            return;
        }
        for (const Cell cell : under) {
            if (game.stack().well().at(cell).isSlab()) {
                return;
            }
        }
        footings.push_back(bitsOf<Bits>(under));
    }

    void readGoal()
    {
        winsOnceClear = game.level().goal.clearAll;
        for (const GoalPart& part : game.goalParts()) {
            using enum GoalPart::Kind;
            if (part.kind == ClearAll || part.holds()) {
                continue;
            }
            winsOnceClear = false;
            if (part.kind == Combo) {
                leastToCount.largest = part.target;
            } else if (part.kind != ClearGarbage && part.kind != HitGarbage) {
                leastToCount.matches =
                    std::min(leastToCount.matches, part.kind == Chain ? part.target : 1);
            }
        }
    }
};

} // namespace chainfall::solver
