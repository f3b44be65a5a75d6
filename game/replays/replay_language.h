#pragma once

#include "model/replay.h"

namespace chainfall::game {

/// A replay stores its texts in the language that it was played in. Those that the game wrote, the
/// title and the texts of a bundled level, come back in the installed one. A person's words stay.
Replay inInstalledLanguage(Replay replay);

} // namespace chainfall::game
