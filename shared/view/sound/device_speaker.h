#pragma once

#include "view/sound/speaker.h"

namespace chainfall {

/// Plays through the system's default output.
class DeviceSpeaker : public Speaker { };

} // namespace chainfall
