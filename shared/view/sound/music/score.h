#pragma once

// Music as it is written (docs/architecture.md gives the notation), and as it is played.

#include "view/sound/synth/timbre.h"

#include <string_view>
#include <vector>

namespace chainfall::sound {

/// An instrument, and its place in the mix.
struct Seat {
    const Timbre* timbre;
    float level;
    float pan = 0;
    int transpose = 0; ///< In semitones.
};

/// A line of notation, which repeats until its section ends.
struct Part {
    Seat seat;
    std::string_view line;
};

struct Section {
    std::string_view chords;
    std::vector<Part> parts;
};

struct Piece {
    float beatsPerMinute;
    int beatsInBar;
    float swing; ///< How late the quaver between two beats comes, in beats.
    std::vector<Section> sections;
};

struct ScoreNote {
    double beat;
    double beats;
    int pitch;
    Seat seat;
};

struct Score {
    float beatsPerMinute = 0;
    double beats = 0;
    std::vector<ScoreNote> notes; ///< In the order in which they start.

    double seconds() const { return beats * 60 / beatsPerMinute; }
};

/// Throws std::invalid_argument, naming the section and the cause, if the notation has a mistake.
Score scoreOf(const Piece& piece);

} // namespace chainfall::sound
