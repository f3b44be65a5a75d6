#pragma once

#include "editor/proof/prover.h"

class QWidget;

namespace chainfall::editor {

/// Whether to go on with an installation. It waits for the levels' verdicts, which the author may
/// cut short, and asks if a level has errors or cannot be won.
bool confirmLevelsToInstall(QWidget* window, const Document& document, const Prover& prover);

} // namespace chainfall::editor
