#include "model/script.h"

#include <algorithm>

namespace chainfall {
namespace {

/// Rising rows that always match could keep a game going for ever.
constexpr int longestWait = 2 * latestTick;

/// The last tick at which time alone brings something to a board that does not rise.
int lastTimedEvent(const Level& level)
{
    const int lastAttack = level.attacks.empty() ? 0 : level.attacks.back().tick;
    return std::max(lastAttack, level.goal.survive.value_or(0) * ticksPerSecond);
}

void finishRaise(Game& game)
{
    while (game.level().rise && !game.isOver() && game.stack().riser().raising()) {
        game.step();
    }
}

/// What a player can make of the moves in a game that waits for its first swap: all before that
/// swap is ignored, and it falls on tick 1.
Moves fromFirstSwap(const Game& game, const Moves& moves)
{
    const auto starts = [&](const Move& move) { return move.swap && game.accepts(*move.swap); };
    Moves rest(std::ranges::find_if(moves, starts), moves.end());
    const int delay = rest.empty() ? 0 : rest.front().tick.value_or(1) - 1;
    for (Move& move : rest) {
        if (move.tick) {
            *move.tick -= delay;
        }
    }
    return rest;
}

} // namespace

Input Script::next(Game& game)
{
    Input input;
    bool swapIsTimed = false;
    for (; !finished(); ++next_) {
        const Move& move = moves_[next_];
        const bool due = move.tick ? *move.tick <= game.tick() + 1 : game.ready() && !input.swap;
        if (!due || (move.swap && input.swap)) {
            break;
        }
        if (move.swap) {
            input.swap = move.swap;
            swapIsTimed = move.tick.has_value();
        } else {
            input.raise = true;
        }
    }
    // An untimed swap meets a waiting level as a player's would: if refused, it may not start it.
    const bool isLeftToGame =
        game.waitsForInput() && input.swap && (!swapIsTimed || game.accepts(*input.swap));
    if (!isLeftToGame) {
        game.begin();
    }
    return input;
}

int Script::ticksUntilNext(const Game& game) const
{
    const std::optional<int> tick = finished() ? std::nullopt : moves_[next_].tick;
    return tick ? *tick - game.tick() - 1 : latestTick;
}

Game repeatableGame(const Level& level)
{
    return Game(level, level.seed.value_or(0));
}

void settle(Game& game)
{
    while (!game.isOver() && !game.ready() && game.tick() < longestWait) {
        game.skipIdleTicks();
        game.step();
    }
}

void swapAndSettle(Game& game, Swap swap)
{
    game.step({.swap = swap});
    settle(game);
}

bool winByWaiting(Game& game)
{
    const Level& level = game.level();
    if (game.isOver() || game.waitsForSwap() || isEmpty(level.goal)
        || (game.tick() > 0 && !runsOnClock(level))) {
        return false;
    }
    Game waited = game;
    waited.begin();
    constexpr int ticksToDrop = 3; // A queued slab appears once the board is not lately busy.
    for (int stillTicks = 0;
         stillTicks < ticksToDrop && !waited.isOver() && waited.tick() < longestWait;) {
        waited.skipIdleTicks();
        waited.step();
        const bool isStill =
            waited.settled() && !level.rise && waited.tick() >= lastTimedEvent(level);
        stillTicks = isStill ? stillTicks + 1 : 0;
    }
    if (waited.outcome() != Outcome::Won) {
        return false;
    }
    game = waited;
    return true;
}

Game playOut(Game game, const Moves& moves)
{
    if (game.waitsForSwap() && swapCount(moves) == 0) {
        return game;
    }
    Script script(moves);
    do {
        game.skipIdleTicks(script.ticksUntilNext(game));
        game.step(script.next(game));
    } while (!script.finished() && !game.isOver() && game.tick() < longestWait);
    finishRaise(game);
    settle(game);
    winByWaiting(game);
    return game;
}

bool winsFrom(const Game& game, const Moves& moves)
{
    const auto isWin = [&](const Moves& some) {
        return playOut(game, some).outcome() == Outcome::Won;
    };
    return isWin(moves) && (!game.waitsForSwap() || isWin(fromFirstSwap(game, moves)));
}

bool wins(const Level& level, const Moves& moves)
{
    return winsFrom(repeatableGame(level), moves);
}

} // namespace chainfall
