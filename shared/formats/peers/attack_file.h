#pragma once

// Panel Attack's attack files: the timetables by which its training mode drops garbage.

#include "formats/pack.h"

namespace chainfall::peers {

/// A pack of one rising stage, called `unnamed` if the file gives no name. Nothing after an error.
std::optional<Pack> readAttackFile(std::string_view text, Diagnostics& diagnostics,
                                   const std::string& unnamed);

} // namespace chainfall::peers
