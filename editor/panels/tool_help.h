#pragma once

#include "editor/document/workbench.h"

namespace chainfall::editor {

/// A line on how to use a tool, for the status bar.
QString helpFor(Tool tool);

} // namespace chainfall::editor
