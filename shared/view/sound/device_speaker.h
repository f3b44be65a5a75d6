#pragma once

#include "view/sound/speaker.h"

#include <memory>

namespace chainfall {

/// Plays through the system's default output, from a thread of its own. Nothing here waits for a
/// device, and without one it is silent. It must not outlive the application object.
class DeviceSpeaker : public Speaker {
public:
    DeviceSpeaker();
    ~DeviceSpeaker() override;

    void play(const Cue& cue) override;
    void setMusic(Music music) override;
    void setHurry(bool hurry) override;
    void setVolumes(const Volumes& volumes) override;

private:
    class Thread;

    std::unique_ptr<Thread> thread_;
    // What the thread was last told, so that saying it again does not wake it.
    Music music_ = Music::None;
    bool hurry_ = false;
    Volumes volumes_;
};

} // namespace chainfall
