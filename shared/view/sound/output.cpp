#include "view/sound/output.h"

#include <QMediaDevices>

#include <algorithm>
#include <chrono>

namespace chainfall::sound {
namespace {

// A shorter buffer runs dry on a busy machine, and waking more often costs more than mixing.
constexpr std::chrono::milliseconds bufferTime{60};
constexpr std::chrono::milliseconds feedInterval{10};
constexpr std::chrono::seconds lookInterval{1};
constexpr int blockBytes = blockFrames * 2 * sizeof(std::int16_t);

QAudioFormat outputFormat()
{
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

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
    // Not every backend signals a new default or a failed stream, and looking costs microseconds.
    watcher_.callOnTimeout([this] { followDefaultDevice(); });
    watcher_.start(lookInterval);
    followDefaultDevice();
}

void Output::wake()
{
    if (hasDevice() && !feeder_.isActive() && !mixer_.isSilent()) {
        feeder_.start();
        feed();
    }
}

void Output::followDefaultDevice()
{
    if (hasDevice() && hasFailed()) {
        close();
    }
    if (const QAudioDevice wanted = QMediaDevices::defaultAudioOutput(); wanted != device_) {
        close();
        device_ = wanted;
        looksUntilRetry_ = 0;
        looksBetweenRetries_ = 1;
    }
    if (hasDevice() || device_.isNull() || --looksUntilRetry_ > 0) {
        return;
    }
    open();
    // Qt may warn at each failure, so a device that will not open is tried ever more rarely.
    constexpr int mostLooks = 256;
    looksBetweenRetries_ = hasDevice() ? 1 : std::min(2 * looksBetweenRetries_, mostLooks);
    looksUntilRetry_ = looksBetweenRetries_;
}

void Output::open()
{
    const QAudioFormat format = outputFormat();
    sink_ = std::make_unique<QAudioSink>(device_, format);
    sink_->setBufferSize(format.bytesForDuration(std::chrono::microseconds(bufferTime).count()));
    stream_ = sink_->start();
    if (hasFailed()) {
        close();
    }
    wake();
}

void Output::close()
{
    feeder_.stop();
    stream_ = nullptr;
    sink_.reset();
}

bool Output::hasFailed() const
{
    const QAudio::Error error = sink_->error();
    return stream_ == nullptr || sink_->state() == QAudio::StoppedState
           || (error != QAudio::NoError && error != QAudio::UnderrunError);
}

void Output::feed()
{
    if (hasFailed()) {
        close();
        return;
    }
    if (mixer_.isSilent()) {
        // The stream stays open and runs dry, so that the next effect need not wait for the device.
        feeder_.stop();
        return;
    }
    const qsizetype blocks = sink_->bytesFree() / blockBytes;
    samples_.clear();
    for (qsizetype block = 0; block < blocks; ++block) {
        appendInterleaved(samples_, mixer_.nextBlock());
    }
    // Qt 6.4 keeps PulseAudio's lock for ever if it is written to after the stream has failed.
    // Such a stream has no room, so ask again at the last moment.
    if (blocks > 0 && sink_->bytesFree() > 0) {
        stream_->write(reinterpret_cast<const char*>(samples_.data()), blocks * blockBytes);
    }
}

} // namespace chainfall::sound
