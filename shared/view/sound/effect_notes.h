#pragma once

#include "view/sound/speaker.h"
#include "view/sound/synth/timbre.h"

#include <vector>

namespace chainfall::sound {

/// A cue's pitch climbs no further, since it would turn shrill.
inline constexpr int highestStep = 14;

/// The notes of an effect. All lie in the pentatonic scale of C, which suits every piece of music.
std::vector<Note> notesOf(const Cue& cue);

} // namespace chainfall::sound
