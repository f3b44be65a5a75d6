#include "view/sound/device.h"
#include "view/sound/mixer.h"

#include <QAudioDevice>
#include <QAudioSink>
#include <QMediaDevices>

#include <algorithm>

namespace chainfall::sound {
namespace {

QAudioFormat outputFormat()
{
    QAudioFormat format;
    format.setSampleRate(sampleRate);
    format.setChannelCount(2);
    format.setSampleFormat(QAudioFormat::Int16);
    return format;
}

class QtDevice : public Device {
public:
    // Not every backend signals a new default or a failed stream, and looking costs microseconds.
    void look() override
    {
        closeIfFailed();
        if (const QAudioDevice wanted = QMediaDevices::defaultAudioOutput(); wanted != device_) {
            close();
            device_ = wanted;
            looksUntilRetry_ = 0;
            looksBetweenRetries_ = 1;
        }
        if (isOpen() || device_.isNull() || --looksUntilRetry_ > 0) {
            return;
        }
        open();
        // Qt may warn at each failure, so a device that will not open is tried ever more rarely.
        constexpr int mostLooks = 256;
        looksBetweenRetries_ = isOpen() ? 1 : std::min(2 * looksBetweenRetries_, mostLooks);
        looksUntilRetry_ = looksBetweenRetries_;
    }

    bool isOpen() const override { return stream_ != nullptr; }

    int room() override
    {
        closeIfFailed();
        return isOpen() ? outputFormat().framesForBytes(static_cast<int>(sink_->bytesFree())) : 0;
    }

    void write(std::span<const std::int16_t> samples) override
    {
        // Qt 6.4 keeps PulseAudio's lock for ever if it is written to after the stream has failed.
        // Such a stream has no room, so ask again at the last moment.
        if (room() > 0) {
            stream_->write(reinterpret_cast<const char*>(samples.data()),
                           static_cast<qint64>(samples.size_bytes()));
        }
    }

private:
    void open()
    {
        const QAudioFormat format = outputFormat();
        sink_ = std::make_unique<QAudioSink>(device_, format);
        sink_->setBufferSize(
            format.bytesForDuration(std::chrono::microseconds(bufferTime).count()));
        stream_ = sink_->start();
        closeIfFailed();
    }

    void close()
    {
        stream_ = nullptr;
        sink_.reset();
    }

    void closeIfFailed()
    {
        if (sink_ && hasFailed()) {
            close();
        }
    }

    bool hasFailed() const
    {
        const QAudio::Error error = sink_->error();
        return stream_ == nullptr || sink_->state() == QAudio::StoppedState
               || error == QAudio::OpenError || error == QAudio::IOError
               || error == QAudio::FatalError;
    }

    QAudioDevice device_;
    std::unique_ptr<QAudioSink> sink_;
    QIODevice* stream_ = nullptr;
    int looksUntilRetry_ = 0;
    int looksBetweenRetries_ = 1;
};

} // namespace

std::unique_ptr<Device> Device::make()
{
    return std::make_unique<QtDevice>();
}

} // namespace chainfall::sound
