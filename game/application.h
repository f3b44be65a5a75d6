#pragma once

namespace chainfall::game {

/// Runs the game until its window is closed, and returns its exit status.
int run(int argc, char** argv);

} // namespace chainfall::game
