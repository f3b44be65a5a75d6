// Qt tries only once to reach a sound server that has gone. Qt 6.11 does not say that it has gone,
// and crashes if a stream is opened meanwhile. So on Linux the server is spoken to directly.

#include "view/sound/device.h"
#include "view/sound/mixer.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <pulse/pulseaudio.h>

namespace chainfall::sound {
namespace {

constexpr pa_sample_spec pulseFormat{PA_SAMPLE_S16NE, sampleRate, 2};
constexpr std::uint32_t frameBytes = 2 * sizeof(std::int16_t);

/// The server itself moves the stream to a new default device. PipeWire serves the same protocol.
class PulseDevice : public Device {
public:
    PulseDevice() = default;
    ~PulseDevice() override
    {
        close();
        pa_mainloop_free(loop_);
    }
    Q_DISABLE_COPY_MOVE(PulseDevice)

    void look() override
    {
        converse();
        if (!context_) {
            connectToServer();
        }
        // A server that is slower than this is waited for again at the next look.
        const QDeadlineTimer patience(std::chrono::milliseconds(500));
        while (context_ && !isOpen() && !patience.hasExpired()) {
            converse(std::chrono::milliseconds(50));
        }
    }

    bool isOpen() const override
    {
        return stream_ != nullptr && pa_stream_get_state(stream_) == PA_STREAM_READY;
    }

    int room() override
    {
        converse();
        return isOpen() ? static_cast<int>(pa_stream_writable_size(stream_) / frameBytes) : 0;
    }

    void write(std::span<const std::int16_t> samples) override
    {
        if (isOpen()) {
            pa_stream_write(stream_, samples.data(), samples.size_bytes(), nullptr, 0,
                            PA_SEEK_RELATIVE);
            converse();
        }
    }

private:
    void connectToServer()
    {
        context_ = pa_context_new(pa_mainloop_get_api(loop_), name_.constData());
        if (context_
            && pa_context_connect(context_, nullptr, PA_CONTEXT_NOAUTOSPAWN, nullptr) < 0) {
            close();
        }
    }

    /// Sends and receives all that is waiting, and takes the next step that this allows.
    void converse(std::chrono::microseconds wait = {})
    {
        if (!context_) {
            return;
        }
        pa_mainloop_prepare(loop_, static_cast<int>(wait.count()));
        pa_mainloop_poll(loop_);
        for (int events = pa_mainloop_dispatch(loop_); events > 0;) {
            events = pa_mainloop_iterate(loop_, 0, nullptr);
        }
        const pa_context_state_t server = pa_context_get_state(context_);
        if (server == PA_CONTEXT_FAILED
            || (stream_ && pa_stream_get_state(stream_) == PA_STREAM_FAILED)) {
            close();
        } else if (server == PA_CONTEXT_READY && !stream_) {
            openStream();
        }
    }

    void openStream()
    {
        constexpr auto usual = static_cast<std::uint32_t>(-1);
        constexpr auto bufferBytes =
            static_cast<std::uint32_t>(bufferTime.count() * sampleRate / 1000 * frameBytes);
        constexpr pa_buffer_attr buffer{.maxlength = usual,
                                        .tlength = bufferBytes,
                                        .prebuf = usual,
                                        .minreq = usual,
                                        .fragsize = usual};
        stream_ = pa_stream_new(context_, name_.constData(), &pulseFormat, nullptr);
        if (!stream_
            || pa_stream_connect_playback(stream_, nullptr, &buffer, PA_STREAM_ADJUST_LATENCY,
                                          nullptr, nullptr)
                   < 0) {
            close();
        }
    }

    void close()
    {
        if (stream_) {
            pa_stream_unref(std::exchange(stream_, nullptr));
        }
        if (context_) {
            pa_context_disconnect(context_);
            pa_context_unref(std::exchange(context_, nullptr));
        }
    }

    QByteArray name_ = QCoreApplication::applicationName().toUtf8();
    pa_mainloop* loop_ = pa_mainloop_new();
    pa_context* context_ = nullptr;
    pa_stream* stream_ = nullptr;
};

} // namespace

std::unique_ptr<Device> Device::make()
{
    return std::make_unique<PulseDevice>();
}

} // namespace chainfall::sound
