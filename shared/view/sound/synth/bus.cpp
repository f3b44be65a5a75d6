#include "view/sound/synth/bus.h"

#include <cmath>

namespace chainfall::sound {

Bus::Bus(float reverbSeconds)
    : reverb_(reverbSeconds)
    , tailBlocks_(static_cast<int>(reverbSeconds / blockSeconds))
{
}

void Bus::setVolume(int percent)
{
    constexpr float tenDecibelsForHalf = 1.66F;
    volume_.aimAt(
        std::pow(static_cast<float>(std::clamp(percent, 0, 100)) / 100, tenDecibelsForHalf));
    if (!rings()) {
        volume_.arrive();
    }
}

void Bus::pass(Stage& stage, bool played, Block& mix)
{
    if (!played && !rings()) {
        return;
    }
    reverb_.addEchoes(stage.room, stage.direct);
    const Ramp gain = volume_.advance();
    addScaled(mix.left, stage.direct.left, gain);
    addScaled(mix.right, stage.direct.right, gain);

    ringingBlocks_ = played ? tailBlocks_ : ringingBlocks_ - 1;
    if (isOff() || !rings()) {
        ringingBlocks_ = 0;
        reverb_.clear();
        volume_.arrive();
    }
}

} // namespace chainfall::sound
