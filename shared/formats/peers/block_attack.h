#pragma once

// Block Attack's puzzles: their number, and then for each a move limit and 72 cells.

#include "formats/pack.h"

namespace chainfall::peers {

/// Its loader reads no more.
inline constexpr int mostPuzzlesInBlockAttack = 50;

/// Nothing if the file as a whole cannot be used.
std::optional<Pack> readBlockAttack(std::string_view text, Diagnostics& diagnostics);

/// What keeps a Stack level's board out of Block Attack altogether, if anything does.
std::optional<QString> misfitForBlockAttack(const Level& level);

/// The nearest level that Block Attack can hold.
Level nearestInBlockAttack(const Level& level);

/// Takes what nearestInBlockAttack() made.
QByteArray writeBlockAttack(const std::vector<Level>& levels);

} // namespace chainfall::peers
