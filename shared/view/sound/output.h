#pragma once

#include "view/sound/mixer.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QTimer>

#include <cstdint>
#include <memory>
#include <vector>

namespace chainfall::sound {

/// Feeds a mixer to the system's default output, whichever that is at the time, or to none.
/// It lives and dies on one thread, which needs an event loop.
class Output {
public:
    Output();

    Mixer& mixer() { return mixer_; }
    bool hasDevice() const { return stream_ != nullptr; }
    /// Call after a change to the mixer: a silent one is not fed.
    void wake();

private:
    void followDefaultDevice();
    void open();
    void close();
    bool hasFailed() const;
    void feed();

    Mixer mixer_;
    QAudioDevice device_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* stream_ = nullptr;
    std::vector<std::int16_t> samples_;
    QTimer feeder_;
    QTimer watcher_;
    int looksUntilRetry_ = 0;
    int looksBetweenRetries_ = 1;
};

} // namespace chainfall::sound
