#include "view/sound/output.h"

namespace chainfall::sound {
namespace {

// Waking more often costs more than mixing.
constexpr std::chrono::milliseconds feedInterval{10};
constexpr std::chrono::seconds lookInterval{1};

void appendInterleaved(std::vector<std::int16_t>& samples, const Block& block)
{
    constexpr float fullScale = 32767;
    for (int frame = 0; frame < blockFrames; ++frame) {
        samples.push_back(static_cast<std::int16_t>(block.left[frame] * fullScale));
        samples.push_back(static_cast<std::int16_t>(block.right[frame] * fullScale));
    }
}

} // namespace

Output::Output()
{
    feeder_.setTimerType(Qt::PreciseTimer);
    feeder_.setInterval(feedInterval);
    feeder_.callOnTimeout([this] { feed(); });
    watcher_.callOnTimeout([this] { look(); });
    watcher_.start(lookInterval);
    look();
}

void Output::wake()
{
    if (hasDevice() && !feeder_.isActive() && !mixer_.isSilent()) {
        feeder_.start();
        feed();
    }
}

void Output::look()
{
    device_->look();
    wake();
}

void Output::feed()
{
    if (!hasDevice() || mixer_.isSilent()) {
        // The stream stays open and runs dry, so that the next effect need not wait for the device.
        feeder_.stop();
        return;
    }
    samples_.clear();
    for (int blocks = device_->room() / blockFrames; blocks > 0; --blocks) {
        appendInterleaved(samples_, mixer_.nextBlock());
    }
    if (!samples_.empty()) {
        device_->write(samples_);
    }
}

} // namespace chainfall::sound
