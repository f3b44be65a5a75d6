#include "play/swap_window.h"

#include "model/script.h"

namespace chainfall {
namespace {

/// Later moves are timed either by the first, or by what was already going on.
bool winsWithFirstAtNextTick(const Game& game, const Moves& moves)
{
    const int tick = game.tick() + 1;
    const int delay = tick - moves.front().tick.value_or(tick);
    Moves alone = moves;
    Moves together = moves;
    for (Move& move : together) {
        move.tick = move.tick ? std::optional(*move.tick + delay) : std::nullopt;
    }
    alone.front().tick = together.front().tick = tick;
    return winsFrom(game, together) || (alone != together && winsFrom(game, alone));
}

} // namespace

std::optional<SwapWindow> windowFor(const Game& game, const Moves& moves)
{
    if (moves.empty() || !moves.front().swap || runsOnClock(game.level())
        || game.level().swaps != Swaps::Live) {
        return std::nullopt;
    }
    std::optional<SwapWindow> window;
    Game ahead = game;
    for (; !ahead.isOver() && !ahead.settled(); ahead.step()) {
        if (ahead.accepts(*moves.front().swap) && winsWithFirstAtNextTick(ahead, moves)) {
            window = {game.tick(), window ? window->first : ahead.tick() + 1, ahead.tick() + 1};
        } else if (window) {
            return window;
        }
    }
    return window && !winsWithFirstAtNextTick(ahead, moves) ? window : std::nullopt;
}

} // namespace chainfall
