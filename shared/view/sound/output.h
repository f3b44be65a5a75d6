#pragma once

#include "view/sound/device.h"
#include "view/sound/mixer.h"

#include <QTimer>

#include <vector>

namespace chainfall::sound {

/// Feeds a mixer to the system's default output, whichever that is at the time, or to none.
/// It lives and dies on one thread, which needs an event loop.
class Output {
public:
    Output();

    Mixer& mixer() { return mixer_; }
    bool hasDevice() const { return device_->isOpen(); }
    /// Call after a change to the mixer: a silent one is not fed.
    void wake();

private:
    void look();
    void feed();

    Mixer mixer_;
    std::unique_ptr<Device> device_ = Device::make();
    std::vector<std::int16_t> samples_;
    QTimer feeder_;
    QTimer watcher_;
};

} // namespace chainfall::sound
