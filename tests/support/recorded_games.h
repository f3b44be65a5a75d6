#pragma once

#include "model/level.h"

namespace chainfall::test {

/// A game that another engine played, and the trace that it gave (see tests/data/README.md).
struct RecordedGame {
    std::string name;
    Level level;
    Moves moves;
    int ticks = 0;
    std::string trace = {};
};

/// Reads a file with one game a line. It throws if the file has an error.
std::vector<RecordedGame> loadRecordedGames(const std::string& path);

} // namespace chainfall::test
