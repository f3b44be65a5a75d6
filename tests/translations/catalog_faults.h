#pragma once

#include <string>
#include <vector>

class QString;

namespace chainfall::test {

/// Updates a copy of a source tree's catalogs, and returns a line for each thing that is wrong in
/// them, such as: chainfall_de.ts: Menu: "Quit": is missing or unfinished.
std::vector<std::string> catalogFaultsIn(const QString& root);

} // namespace chainfall::test
