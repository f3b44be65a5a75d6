#pragma once

// Rising stages in which a timetable of attacks stands in for a rival.

#include "model/replay.h"

namespace chainfall {

/// A stage without a goal, whose attacks come round again every `period` ticks.
Level sparringStage(std::vector<Attack> attacks, int period);

/// The stage in which one side of a Versus replay attacks as it did then, round after round. The
/// well is its rival's. Nothing if the replay is of a solo game, or that side sent no garbage.
std::optional<Level> stageAgainst(const Replay& replay, int player);

} // namespace chainfall
