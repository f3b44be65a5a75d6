#pragma once

#include "view/sound/music/player.h"
#include "view/sound/speaker.h"
#include "view/sound/synth/bus.h"
#include "view/sound/synth/limiter.h"

#include <map>

namespace chainfall::sound {

/// A speaker that makes samples when asked. It knows no device, thread or clock.
class Mixer : public Speaker {
public:
    static constexpr float hurriedPace = 1.25F;

    Mixer();

    void play(const Cue& cue) override;
    void setMusic(Music music) override;
    void setHurry(bool hurry) override;
    void setVolumes(const Volumes& volumes) override;

    /// No sample passes Limiter::ceiling.
    Block nextBlock();
    /// Every block from now on would be silent, until a call changes something.
    bool isSilent() const;

private:
    bool playsEffects() const;
    bool playsMusic() const;
    void mixEffects(Block& mix);
    void mixMusic(Block& mix);

    Band effects_;
    std::map<Music, Player> players_;
    Bus effectsBus_{0.8F};
    Bus musicBus_{1.7F};
    Limiter limiter_;
    bool limiterHoldsSound_ = false;
};

} // namespace chainfall::sound
