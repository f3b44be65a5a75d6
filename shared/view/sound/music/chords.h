#pragma once

#include <array>
#include <string_view>

namespace chainfall::sound {

/// The pitches that an accompaniment draws on.
struct Chord {
    int bass;
    int otherBass; ///< Mostly the fifth.
    std::array<int, 4> tones;
};

// Both throw std::invalid_argument for a name that they do not know.

/// Reads a name such as "C4", "F#5" or "Bb2".
int pitchNamed(std::string_view name);
Chord chordNamed(std::string_view name);

} // namespace chainfall::sound
