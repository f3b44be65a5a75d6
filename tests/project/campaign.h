#pragma once

// The bundled packs, read once, and the kinds of level that they hold.

#include "formats/pack.h"

namespace chainfall::campaign {

inline constexpr int longestPuzzle = 7;

const std::vector<Pack>& packs();

/// The levels of all packs, in the order of play.
std::vector<Level> levels();

/// The levels of the pack with this id; none if there is no such pack.
std::vector<Level> levelsOf(std::string_view packId);

/// A stage rises, and has no limit of moves.
bool isStage(const Level& level);

/// Its stored solution swaps or raises at a given tick.
bool isTimed(const Level& level);

/// A Cascade level that refills at random, and allows more moves than any puzzle.
bool isCascadeGoal(const Level& level);

/// Any other level with a limit of moves.
bool isSettledPuzzle(const Level& level);

} // namespace chainfall::campaign
