#pragma once

// Where time does not count, a game is shown faster than its ticks say. No rule knows of this.

#include "model/game.h"

namespace chainfall {

/// `Slow` is the rules' own pace.
enum class AnimationSpeed { Slow, Normal, Fast };

/// Whether it can matter when a swap is made: on a clock, or where swaps are taken in motion.
bool timeCounts(const Level& level);

/// Whether nothing that the player does can depend on how fast the present motion is shown.
bool canHurry(const Game& game);

/// For how many of the clock's ticks the game's next one is shown; never more than one. Swaps and
/// falls must be seen, so the time is taken from flashing and waiting.
double showingTimeOfTick(const Game& game, AnimationSpeed speed);

/// A swap of like blocks, which would only cost a move. Where timing matters it can be of use, and
/// it can start a level.
bool isPointless(const Game& game, Swap swap);

} // namespace chainfall
