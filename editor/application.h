#pragma once

namespace chainfall::editor {

/// Runs the editor until its window is closed, and returns its exit status.
int run(int argc, char** argv);

} // namespace chainfall::editor
