#pragma once

#include "view/sound/synth/block.h"

namespace chainfall::sound {

/// Turns the sound down just before it would pass the ceiling, and slowly up again.
class Limiter {
public:
    static constexpr float ceiling = 0.89F; ///< -1 dB, which leaves room for a resampler.

    /// Looks at a block, and returns the one before it.
    Block pass(const Block& next);

private:
    Block held_;
    float heldAllows_ = 1;
    float gain_ = 1;
};

} // namespace chainfall::sound
