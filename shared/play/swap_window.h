#pragma once

#include "model/game.h"

namespace chainfall {

/// The ticks in which a swap must be made for a win.
struct SwapWindow {
    int since = 0; ///< The tick at which it was worked out.
    int first = 0;
    int last = 0;

    bool isOpenFor(const Game& game) const
    {
        return game.tick() + 1 >= first && game.tick() < last;
    }
    bool operator==(const SwapWindow&) const = default;
};

/// When the first of the moves can be made, if the rest are to win with the gaps that they have.
/// Nothing if no tick will do, if the swap can as well wait for a settled board, or on a clock.
std::optional<SwapWindow> windowFor(const Game& game, const Moves& moves);

} // namespace chainfall
