#pragma once

#include "model/stack/tempo.h"
#include "model/stack/well.h"

namespace chainfall::stack {

/// Every block that is in a line of three or more, and is able to match.
CellSet findMatch(const Well& well);

/// Sets the blocks of a match clearing. Returns whether the match is a link of a chain.
bool startClearing(Well& well, const CellSet& match, const Tempo& tempo);

/// The timer value at which a clearing block pops.
inline int popTime(const Square& clearing, const Tempo& tempo)
{
    return tempo.pop * (clearing.matchSize - clearing.popOrder);
}

/// Takes the chaining mark from every block that has come to rest without matching.
void dropChainMarks(Well& well);

} // namespace chainfall::stack
