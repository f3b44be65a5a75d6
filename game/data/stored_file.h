#pragma once

#include "store/stored_file.h"

namespace chainfall::game {

using chainfall::StoredFile; // Its released name.

} // namespace chainfall::game
