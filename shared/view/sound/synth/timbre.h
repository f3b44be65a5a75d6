#pragma once

namespace chainfall::sound {

enum class Wave { Sine, Round, Hollow, Bright, Noise };

// Times are in seconds. A decay is the time in which something falls to about a third.

struct Envelope {
    float attack = 0.002F;
    float decay = 0.2F;
    float sustain = 0;
    float release = 0.05F;
};

/// A further oscillator, at a multiple of the note's frequency.
struct Partial {
    float ratio = 1;
    float level = 0;
    float decay = 1000;
};

/// The note starts so many semitones off, and slides home.
struct Glide {
    float semitones = 0;
    float decay = 1;
};

/// The cutoff in hertz, which moves from one value to another. Noise keeps a band around it, and
/// other waves what lies below. With 0 there is no filter.
struct Sweep {
    float from = 0;
    float to = 0;
    float decay = 1;
};

/// How an instrument sounds.
struct Timbre {
    Wave wave = Wave::Sine;
    Envelope envelope = {};
    Partial overtone = {}; ///< Added to the wave.
    Partial modulator = {}; ///< Bends the wave's phase. Its level is in cycles.
    Glide glide = {};
    Sweep filter = {};
    float vibrato = 0; ///< In semitones.
    float room = 0.2F; ///< How much goes to the reverb.
};

struct Note {
    const Timbre* timbre;
    int pitch; ///< As in MIDI: 60 is middle C.
    float seconds;
    float level;
    float pan = 0;
    float delay = 0;
};

} // namespace chainfall::sound
