#include "view/sound/synth/reverb.h"

#include <algorithm>
#include <cmath>

namespace chainfall::sound {

std::ptrdiff_t Reverb::Delay::beforeWrap() const
{
    return std::min<std::ptrdiff_t>(blockFrames, std::ssize(ring_) - position_);
}

Samples Reverb::Delay::read() const
{
    Samples samples;
    const std::ptrdiff_t first = beforeWrap();
    std::copy_n(ring_.begin() + position_, first, samples.begin());
    std::copy_n(ring_.begin(), blockFrames - first, samples.begin() + first);
    return samples;
}

void Reverb::Delay::write(const Samples& samples)
{
    const std::ptrdiff_t first = beforeWrap();
    std::copy_n(samples.begin(), first, ring_.begin() + position_);
    std::copy_n(samples.begin() + first, blockFrames - first, ring_.begin());
    position_ = (position_ + blockFrames) % std::ssize(ring_);
}

void Reverb::Delay::clear()
{
    std::ranges::fill(ring_, 0.0F);
}

Reverb::Reverb(float seconds)
{
    for (int line = 0; line < lineCount; ++line) {
        // Halved, since each line takes a sum of four.
        feedback_[line] = std::pow(0.001F, lines_[line].seconds() / seconds) / 2;
    }
}

void Reverb::addEchoes(const Samples& input, Block& output)
{
    constexpr float brightness = 0.45F;
    constexpr float wetness = 0.3F;
    const Samples fed = smeared(input);
    std::array<Samples, lineCount> echoes;
    std::ranges::transform(lines_, echoes.begin(), &Delay::read);

    for (int frame = 0; frame < blockFrames; ++frame) {
        for (int line = 0; line < lineCount; ++line) {
            dulled_[line] += brightness * (echoes[line][frame] * feedback_[line] - dulled_[line]);
        }
        output.left[frame] += wetness * (echoes[0][frame] - echoes[3][frame]);
        output.right[frame] += wetness * (echoes[1][frame] - echoes[2][frame]);
        const auto [a, b, c, d] = dulled_;
        echoes[0][frame] = fed[frame] + a + b + c + d;
        echoes[1][frame] = fed[frame] + a - b + c - d;
        echoes[2][frame] = fed[frame] + a + b - c - d;
        echoes[3][frame] = fed[frame] + a - b - c + d;
    }
    for (int line = 0; line < lineCount; ++line) {
        lines_[line].write(echoes[line]);
    }
}

void Reverb::clear()
{
    std::ranges::for_each(smears_, &Delay::clear);
    std::ranges::for_each(lines_, &Delay::clear);
    dulled_ = {};
}

Samples Reverb::smeared(Samples samples)
{
    constexpr float share = 0.6F;
    constexpr float floor = 1e-15F; // Keeps echoes from dying into tiny floats, which are slow.
    for (Delay& delay : smears_) {
        Samples held = delay.read();
        for (int frame = 0; frame < blockFrames; ++frame) {
            const float kept = samples[frame] + share * held[frame] + floor;
            samples[frame] = held[frame] - share * kept;
            held[frame] = kept;
        }
        delay.write(held);
    }
    return samples;
}

} // namespace chainfall::sound
