#include "view/sound/synth/limiter.h"

#include <algorithm>
#include <cmath>

namespace chainfall::sound {

Block Limiter::pass(const Block& next)
{
    constexpr float recoverySeconds = 0.2F;
    float peak = ceiling;
    for (int frame = 0; frame < blockFrames; ++frame) {
        peak = std::max(peak, std::max(std::abs(next.left[frame]), std::abs(next.right[frame])));
    }
    const float nextAllows = ceiling / peak;
    const float recovered = gain_ + (1 - gain_) * blockSeconds / recoverySeconds;
    // Both ends of the ramp suit the held block, so all of it does.
    const Ramp gain{gain_, std::min({recovered, heldAllows_, nextAllows})};

    Block limited;
    addScaled(limited.left, held_.left, gain);
    addScaled(limited.right, held_.right, gain);
    held_ = next;
    heldAllows_ = nextAllows;
    gain_ = gain.to;
    return limited;
}

} // namespace chainfall::sound
