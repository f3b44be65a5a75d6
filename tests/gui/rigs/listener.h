#pragma once

#include "view/sound/speaker.h"

#include <algorithm>
#include <vector>

namespace chainfall::test {

/// Stands in for the speaker while it lives, and keeps what it was asked for.
class Listener : public Speaker {
public:
    void play(const Cue& cue) override { cues.push_back(cue); }
    void setMusic(Music wanted) override { music = wanted; }
    void setHurry(bool wanted) override { hurries = wanted; }
    void setVolumes(const Volumes& wanted) override { volumes = wanted; }

    int count(Sound sound) const
    {
        return static_cast<int>(std::ranges::count(cues, sound, &Cue::sound));
    }

    std::vector<Cue> cues;
    Music music = Music::None;
    bool hurries = false;
    Volumes volumes;

private:
    SpeakerInUse inUse_{*this};
};

} // namespace chainfall::test
