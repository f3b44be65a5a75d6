#pragma once

#include <array>

namespace chainfall::sound {

inline constexpr int sampleRate = 48000;
/// Sound is made in blocks. Notes start, and envelopes turn, only between two of them.
inline constexpr int blockFrames = 64;
inline constexpr float blockSeconds = static_cast<float>(blockFrames) / sampleRate;

using Samples = std::array<float, blockFrames>;

/// Full scale is 1.
struct Block {
    Samples left = {};
    Samples right = {};
};

/// What voices add themselves to: the direct sound, and what they send to the reverb.
struct Stage {
    Block direct = {};
    Samples room = {};
};

/// A gain that moves evenly during one block, so that it does not click.
struct Ramp {
    float from;
    float to;

    float at(int frame) const
    {
        return from + (to - from) * (static_cast<float>(frame) * (1.0F / blockFrames));
    }
};

inline void addScaled(Samples& sum, const Samples& part, Ramp gain)
{
    for (int frame = 0; frame < blockFrames; ++frame) {
        sum[frame] += part[frame] * gain.at(frame);
    }
}

} // namespace chainfall::sound
