#pragma once

#include "solver/search/packed_board.h"
#include "solver/search/scenery.h"

namespace chainfall::solver {

enum class Resolution { Quiet, Matched, NeedsRealStep };

/// The loose blocks that have a hole somewhere under them, with only loose blocks between.
template <typename Bits>
Bits fallingAmong(Bits loose, Bits solid)
{
    Bits falling{};
    for (Bits row = loose & ~(loose | solid) << stack::columns; row != Bits{};
         row = loose & row << stack::columns) {
        falling |= row;
    }
    return falling;
}

/// Lets a board settle after a swap, exactly as the real rules would, and takes what clears out of
/// `spreads`. It needs no clock: all that falls starts together and drops a row a tick, and has
/// landed long before a match vanishes. It gives up where that is not the whole story, and then
/// leaves both arguments in no useful state.
template <typename Bits, typename SceneryOrLids>
Resolution resolve(PackedBoard<Bits>& board, Spreads& spreads, const SceneryOrLids& scenery,
                   Haul& haul)
{
    Resolution resolution = Resolution::Quiet;
    Bits clearing{};
    while (scenery.restsOn(board.blocks())) {
        const Bits loose = board.blocks() & ~clearing;
        const Bits falling = fallingAmong(loose, clearing | scenery.slabs);
        if (const Bits match = board.linesAmong(loose & ~falling); match != Bits{}) {
            if (clearing != Bits{} || scenery.mayBeHitBy(match, board.blocks())) {
                break;
            }
            clearing = match;
            resolution = Resolution::Matched;
            haul.add(countOf(match));
        }
        if (falling != Bits{}) {
            board.dropOneRow(falling);
            continue;
        }
        if (clearing == Bits{}) {
            return resolution;
        }
        for (Bits rest = clearing; rest != Bits{}; rest = withoutFirst(rest)) {
            spreads[board.colorAt(firstOf(rest))].remove(cellAt(firstOf(rest)).column);
        }
        board.remove(clearing);
        clearing = {};
    }
    return Resolution::NeedsRealStep;
}

template <typename Bits>
Resolution resolve(PackedBoard<Bits>& board, Spreads& spreads, const Scenery<Bits>& scenery)
{
    Haul haul;
    return resolve(board, spreads, scenery, haul);
}

} // namespace chainfall::solver
