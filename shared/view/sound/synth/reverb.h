#pragma once

#include "view/sound/synth/block.h"

#include <vector>

namespace chainfall::sound {

/// A room: four delay lines that feed each other, behind three that smear each attack.
class Reverb {
public:
    /// `seconds` is the time in which an echo falls by 60 dB.
    explicit Reverb(float seconds);

    void addEchoes(const Samples& input, Block& output);
    void clear();

private:
    /// A delay of at least a block.
    class Delay {
    public:
        explicit Delay(int frames) : ring_(frames) { }

        Samples read() const;
        void write(const Samples& samples);
        void clear();
        float seconds() const { return static_cast<float>(ring_.size()) / sampleRate; }

    private:
        std::ptrdiff_t beforeWrap() const;

        std::vector<float> ring_;
        std::ptrdiff_t position_ = 0;
    };

    Samples smeared(Samples samples);

    static constexpr int lineCount = 4;

    std::array<Delay, 3> smears_{Delay(241), Delay(557), Delay(887)};
    std::array<Delay, lineCount> lines_{Delay(1789), Delay(2333), Delay(2903), Delay(3583)};
    std::array<float, lineCount> feedback_ = {};
    std::array<float, lineCount> dulled_ = {};
};

} // namespace chainfall::sound
