#pragma once

// Edits of a level's attacks. They keep the list in time order, and so return where those that they
// touched now are, in the order in which they were named.

#include "model/level.h"

#include <functional>

namespace chainfall::editor {

using AttackPositions = std::vector<int>;

/// In time order.
std::vector<Attack> attacksAt(const Level& level, AttackPositions positions);

AttackPositions editAttacks(Level& level, const AttackPositions& positions,
                            const std::function<void(Attack&)>& edit);
/// They keep their distances, and stop when one reaches the first tick or the last.
AttackPositions delayAttacks(Level& level, const AttackPositions& positions, int ticks);
/// The first comes at `tick`, and the others as long after it as they did.
AttackPositions addAttacks(Level& level, const std::vector<Attack>& attacks, int tick);
/// Adds a copy that carries on their rhythm.
AttackPositions repeatAttacks(Level& level, const AttackPositions& positions);
void removeAttacks(Level& level, AttackPositions positions);

/// Some seconds after the last one.
int tickAfterAttacks(const Level& level);

} // namespace chainfall::editor
