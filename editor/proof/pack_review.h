#pragma once

// What the prover knows of a pack as a whole.

#include "editor/proof/prover.h"

namespace chainfall::editor {

/// How many levels wait for no verdict.
int judgedCount(const Document& document, const Prover& prover);

/// A line for each level that has errors, that no way was found to win, or that the solver failed
/// on.
QStringList faultsForPlayers(const Document& document, const Prover& prover);

} // namespace chainfall::editor
