#pragma once

#include "view/sound/synth/block.h"
#include "view/sound/synth/timbre.h"

#include <cstdint>

namespace chainfall::sound {

/// One note while it sounds.
class Voice {
public:
    /// The seed makes each burst of noise differ from the last.
    Voice(const Note& note, std::uint32_t seed);

    /// Adds the next block.
    void playOn(Stage& stage);
    /// Ends the note within a few milliseconds, to make room for another.
    void cut();
    bool isOver() const;

private:
    float nextGain() const;
    void oscillate(Samples& samples);
    void makeNoise(Samples& samples);
    void filter(Samples& samples);

    Note note_;
    float age_;
    float release_;
    float gain_ = 0;
    float leftShare_;
    float rightShare_;
    std::uint32_t noise_;
    // A whole cycle is 2^32, so phases wrap by themselves.
    std::uint32_t phase_ = 0;
    std::uint32_t overtonePhase_ = 0;
    std::uint32_t modulatorPhase_ = 0;
    float bandState_ = 0;
    float lowState_ = 0;
};

} // namespace chainfall::sound
