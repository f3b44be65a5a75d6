#pragma once

#include "model/level.h"

namespace chainfall::cascade {

/// Something in a valid level that cannot work as its author must have meant.
struct LayoutFlaw {
    enum class Kind {
        AcornStuck, ///< The acorn in `cell` can never reach a floor.
        TooFewAcorns, ///< The goal asks for more than the `count` that there are.
        ColorNeverComes, ///< The goal asks for a `color` that the level has none of.
        OutOfReach, ///< Nothing can ever clear the jelly, crate, ivy or lock in `cell`.
        NothingToRemove, ///< The goal asks to remove what is not there: the one at `count`, of
                         ///< `removalWords`.
    };

    Kind kind = Kind::AcornStuck;
    std::optional<Cell> cell = {};
    Color color = Color::None;
    int count = 0;

    bool operator==(const LayoutFlaw&) const = default;
};

/// Each flaw is certain, but a level with none may still be unwinnable. None for Stack.
std::vector<LayoutFlaw> flawsInLayout(const Level& level);

} // namespace chainfall::cascade
