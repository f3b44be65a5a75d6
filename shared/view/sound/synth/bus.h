#pragma once

#include "view/sound/synth/fader.h"
#include "view/sound/synth/reverb.h"

namespace chainfall::sound {

/// The way from voices to the mix: a reverb, and then a volume.
class Bus {
public:
    explicit Bus(float reverbSeconds);

    /// In percent. Half is about half as loud to the ear.
    void setVolume(int percent);
    bool isOff() const { return volume_.isOff(); }
    /// Whether echoes of what was played can still be heard.
    bool rings() const { return ringingBlocks_ > 0; }

    /// Adds a block to the mix. `played` says whether any voice was on the stage.
    void pass(Stage& stage, bool played, Block& mix);

private:
    Reverb reverb_;
    Fader volume_{0, 0.04F};
    int tailBlocks_;
    int ringingBlocks_ = 0;
};

} // namespace chainfall::sound
