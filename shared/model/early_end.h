#pragma once

#include "model/game.h"

namespace chainfall {

/// A quarter of a second: about the least that a person takes to respond.
inline constexpr int reactionTicks = ticksPerSecond / 4;

/// How a level is decided without the player having a say.
struct EarlyEnd {
    enum class Kind {
        Won, ///< With no move, as its opening board comes to rest.
        WonByAnySwap, ///< It waits for a swap, and its goal is met already.
        Lost, ///< Within `reactionTicks`, or before it takes any swap.
        NeverStarts, ///< It waits for a swap, and accepts none.
    };

    Kind kind = Kind::Won;
    Loss loss = Loss::None;

    bool isWin() const { return kind == Kind::Won || kind == Kind::WonByAnySwap; }
    bool operator==(const EarlyEnd&) const = default;
};

/// A level that depends on chance has one only if several seeds all give the same.
std::optional<EarlyEnd> earlyEndOf(const Level& level);

} // namespace chainfall
