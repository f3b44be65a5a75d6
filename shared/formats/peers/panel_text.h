#pragma once

// Panel Attack's strings of cells: a digit for a block, [==] for a slab and {==} for a metal one.

#include "formats/fields/field.h"

namespace chainfall::peers {

/// Sets the level's board and garbage. After an error they are what could be made out.
void readPanelStack(const Field& field, Level& level);

/// Rows that wait their turn, the first used first. A short last one is filled up with stones.
Grid readPanelBuffer(const Field& field);
/// The same for the rows that rise, in which Panel Attack also takes a 0.
Grid readRisingBuffer(const Field& field);

/// Every slab must be at least two wide, and one row high unless it is as wide as the well.
std::string writePanelStack(const Level& level);
std::string writePanelBuffer(const Grid& rows);

} // namespace chainfall::peers
