#include "game/modes/gesture.h"

namespace chainfall::game {

std::optional<Gesture> openingGestureOf(const Game& game)
{
    const Level& level = game.level();
    if (!level.gesture || level.solution.empty()) {
        return std::nullopt;
    }
    const std::optional<Swap> swap = level.solution.front().swap;
    if (!swap) {
        constexpr Cell inWaitingRow{3, -1};
        return Gesture{inWaitingRow, inWaitingRow};
    }
    // The hand takes the block that goes on to clear, or else one that is there.
    Game after = game;
    std::optional<Match> match = after.step({swap}).match;
    while (!match && !after.settled() && !after.isOver()) {
        match = after.step().match;
    }
    const bool secondClears = match && match->cells.contains(swap->first);
    const bool takesSecond = game.blockAt(swap->first) == Color::None
                             || (secondClears && game.blockAt(swap->second) != Color::None);
    return takesSecond ? Gesture{swap->second, swap->first} : Gesture{swap->first, swap->second};
}

} // namespace chainfall::game
