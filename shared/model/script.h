#pragma once

// Playing written moves: solutions, hints and the command line all go through here.

#include "model/game.h"

namespace chainfall {

/// Turns a list of moves into the input for each tick.
class Script {
public:
    explicit Script(Moves moves) : moves_(std::move(moves)) { }

    /// Takes the input for the game's next step. Timed moves count from tick 1, so a game that
    /// would wait for something else than this input is begun.
    Input next(Game& game);

    bool finished() const { return next_ == moves_.size(); }
    int taken() const { return static_cast<int>(next_); }

    /// Ticks that are sure to pass without a move, unless the board settles.
    int ticksUntilNext(const Game& game) const;

private:
    Moves moves_;
    std::size_t next_ = 0;
};

/// The game that solutions and verdicts speak of: a level without a seed is played with seed 0.
Game repeatableGame(const Level& level);

/// Steps until the next move is the player's or the game is over.
void settle(Game& game);

/// Asks for the swap, and lets the board settle.
void swapAndSettle(Game& game, Swap swap);

/// Whether a settled game wins with no further move, as it can by surviving or by a rising row.
/// If so, the game is played on to that win. One that waits for its first swap never does.
bool winByWaiting(Game& game);

/// Plays the moves, lets a raise end and the board settle, and waits for a win if that brings one.
Game playOut(Game game, const Moves& moves);

/// Whether a player can win with the moves. Written ticks can leave time before the swap that
/// starts a level, which no player has, so they must also win without it.
bool winsFrom(const Game& game, const Moves& moves);
/// Whether the moves win the level's repeatable game.
bool wins(const Level& level, const Moves& moves);

} // namespace chainfall
