#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <span>

namespace chainfall::sound {

/// The system's default output, whichever that is at the time, or none. It takes interleaved stereo
/// at `sampleRate`. It lives and dies on one thread.
class Device {
public:
    /// A shorter buffer runs dry on a busy machine.
    static constexpr std::chrono::milliseconds bufferTime{60};

    /// PulseAudio's if the build has its library, and otherwise Qt's.
    static std::unique_ptr<Device> make();
    virtual ~Device() = default;

    /// Call about once a second. It opens the output, and again after a failure or a change.
    virtual void look() = 0;
    virtual bool isOpen() const = 0;
    /// How many frames can be written now. An output that has failed is closed, and has no room.
    virtual int room() = 0;
    virtual void write(std::span<const std::int16_t> samples) = 0;
};

} // namespace chainfall::sound
