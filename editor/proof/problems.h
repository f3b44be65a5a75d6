#pragma once

#include "formats/pack.h"
#include "solver/verdict.h"

namespace chainfall::editor {

/// What is wrong or doubtful in a level and can be seen without a search: what the reader said,
/// floating blocks, ready-made matches, and a stored solution that does not win.
Diagnostics inspect(const PackEntry& entry);

/// What an author should look at in a verdict.
std::optional<Diagnostic> problemOf(const solver::Verdict& verdict, const Level& level);

} // namespace chainfall::editor
