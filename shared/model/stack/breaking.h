#pragma once

#include "model/stack/row_supply.h"
#include "model/stack/tempo.h"
#include "model/stack/well.h"
#include "model/tick.h"

namespace chainfall::stack {

struct Hit {
    int cells = 0;
    int visibleCells = 0;
};

/// Sets breaking every slab that a match touches, and every slab that those set off, and fixes
/// the colours that they will release.
Hit breakSlabs(Well& well, const CellSet& match, bool isLink, RowSupply& supply, const Tick& tick);

/// Whether a cell of a breaking slab shows what it hides. The slabs that one match hit uncover
/// their cells one at a time, from the bottom up.
bool isUncovered(const Well& well, Cell cell, const Tempo& tempo);

} // namespace chainfall::stack
