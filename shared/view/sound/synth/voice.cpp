#include "view/sound/synth/voice.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>
#include <numbers>

namespace chainfall::sound {
namespace {

constexpr float pi = std::numbers::pi_v<float>;
constexpr float wholeCycle = 4294967296.0F;
constexpr float inaudible = 0.0005F;

/// One cycle of a wave, made of so few harmonics that high notes do not alias.
class WaveTable {
public:
    WaveTable(std::initializer_list<float> harmonics)
    {
        float number = 1;
        for (const float level : harmonics) {
            for (int index = 0; index < size; ++index) {
                values_[index] +=
                    level * std::sin(2 * pi * number * static_cast<float>(index) / size);
            }
            ++number;
        }
    }

    float at(std::uint32_t phase) const { return values_[phase >> (32 - bits)]; }

private:
    static constexpr int bits = 12; ///< Enough to need no interpolation.
    static constexpr int size = 1 << bits;

    std::array<float, size> values_ = {};
};

const WaveTable& tableOf(Wave wave)
{
    static const std::array tables{
        WaveTable{1}, WaveTable{0.9F, 0.3F, 0.14F, 0.05F, 0.025F},
        WaveTable{0.9F, 0.12F, 0.3F, 0.05F, 0.17F, 0.02F, 0.1F, 0, 0.06F},
        WaveTable{0.7F, 0.35F, 0.23F, 0.17F, 0.14F, 0.11F, 0.09F, 0.07F, 0.05F, 0.04F, 0.03F}};
    return tables.at(static_cast<std::size_t>(wave));
}

/// What is left of something that decays. It reaches 0, since tiny floats are slow.
float leftAfter(float seconds, float decay)
{
    return seconds < 15 * decay ? std::exp(-seconds / decay) : 0;
}

Ramp levelOf(const Partial& partial, float age)
{
    if (partial.level == 0) {
        return {0, 0};
    }
    return {partial.level * leftAfter(age, partial.decay),
            partial.level * leftAfter(age + blockSeconds, partial.decay)};
}

std::uint32_t phaseOf(float cycles)
{
    return static_cast<std::uint32_t>(static_cast<std::int64_t>(cycles * wholeCycle));
}

float frequencyOf(const Note& note, float age)
{
    constexpr float vibratoHertz = 5.3F;
    const Timbre& timbre = *note.timbre;
    auto pitch = static_cast<float>(note.pitch);
    pitch += timbre.glide.semitones * leftAfter(age, timbre.glide.decay);
    if (timbre.vibrato > 0) {
        const float onset = std::clamp((age - 0.15F) * 4, 0.0F, 1.0F);
        pitch += timbre.vibrato * onset * tableOf(Wave::Sine).at(phaseOf(vibratoHertz * age));
    }
    return 440 * std::exp2((pitch - 69) / 12);
}

} // namespace

Voice::Voice(const Note& note, std::uint32_t seed)
    : note_(note)
    , age_(-std::round(note.delay / blockSeconds) * blockSeconds)
    , release_(note.timbre->envelope.release)
    , leftShare_(std::sqrt(1 - std::clamp(note.pan, -1.0F, 1.0F)))
    , rightShare_(std::sqrt(1 + std::clamp(note.pan, -1.0F, 1.0F)))
    , noise_(seed * 2654435761U)
{
}

void Voice::playOn(Stage& stage)
{
    if (age_ > -blockSeconds / 2) {
        Samples samples;
        if (note_.timbre->wave == Wave::Noise) {
            makeNoise(samples);
        } else {
            oscillate(samples);
        }
        if (note_.timbre->filter.from > 0) {
            filter(samples);
        }
        const Ramp gain{gain_, nextGain()};
        const float room = note_.timbre->room;
        for (int frame = 0; frame < blockFrames; ++frame) {
            const float sample = samples[frame] * gain.at(frame);
            stage.direct.left[frame] += sample * leftShare_;
            stage.direct.right[frame] += sample * rightShare_;
            stage.room[frame] += sample * room;
        }
        gain_ = gain.to;
    }
    age_ += blockSeconds;
}

void Voice::cut()
{
    note_.seconds = std::min(note_.seconds, age_);
    release_ = 0.003F;
}

bool Voice::isOver() const
{
    return gain_ < inaudible && age_ >= std::min(note_.seconds, note_.timbre->envelope.attack);
}

float Voice::nextGain() const
{
    const Envelope& envelope = note_.timbre->envelope;
    const float age = age_ + blockSeconds;
    if (age_ >= note_.seconds) {
        return gain_ * leftAfter(blockSeconds, release_);
    }
    if (age < envelope.attack) {
        return note_.level * age / envelope.attack;
    }
    const float left = leftAfter(age - envelope.attack, envelope.decay);
    return note_.level * (envelope.sustain + (1 - envelope.sustain) * left);
}

void Voice::oscillate(Samples& samples)
{
    const Timbre& timbre = *note_.timbre;
    const WaveTable& wave = tableOf(timbre.wave);
    const float cycles = frequencyOf(note_, age_) / sampleRate;
    const std::uint32_t step = phaseOf(cycles);

    if (const Ramp depth = levelOf(timbre.modulator, age_); depth.from > 0) {
        const WaveTable& sine = tableOf(Wave::Sine);
        const std::uint32_t modulatorStep = phaseOf(cycles * timbre.modulator.ratio);
        for (int frame = 0; frame < blockFrames; ++frame) {
            const float bend = depth.at(frame) * sine.at(modulatorPhase_ += modulatorStep);
            samples[frame] = wave.at((phase_ += step) + phaseOf(bend));
        }
    } else {
        for (float& sample : samples) {
            sample = wave.at(phase_ += step);
        }
    }
    if (const Ramp level = levelOf(timbre.overtone, age_); level.from > 0) {
        const std::uint32_t overtoneStep = phaseOf(cycles * timbre.overtone.ratio);
        for (int frame = 0; frame < blockFrames; ++frame) {
            samples[frame] += level.at(frame) * wave.at(overtonePhase_ += overtoneStep);
        }
    }
}

void Voice::makeNoise(Samples& samples)
{
    for (float& sample : samples) {
        noise_ = noise_ * 1664525U + 1013904223U;
        sample = static_cast<float>(noise_) * (4 / wholeCycle) - 2;
    }
}

/// A state-variable filter in the trapezoidal form, which stays stable while its cutoff moves.
void Voice::filter(Samples& samples)
{
    const Sweep& sweep = note_.timbre->filter;
    const bool keepsBand = note_.timbre->wave == Wave::Noise;
    const float cutoff = sweep.to + (sweep.from - sweep.to) * leftAfter(age_, sweep.decay);
    const float slope = std::tan(pi * cutoff / sampleRate);
    const float damping = keepsBand ? 0.8F : 1.2F;
    const float scale = 2 / (1 + slope * (slope + damping));
    const float keep = scale - 1;
    const float take = scale * slope;
    const float leak = take * slope;
    const float bandShare = keepsBand ? damping / 2 : 0;
    const float lowShare = keepsBand ? 0 : 0.5F;
    float bandState = bandState_;
    float lowState = lowState_;
    for (float& sample : samples) {
        // Grouped so that each sample waits on as few steps of the last as it can.
        const float band = (take * sample + keep * bandState) - take * lowState;
        const float low = (leak * sample + take * bandState) + (1 - leak) * lowState;
        sample = bandShare * (band + bandState) + lowShare * (low + lowState);
        bandState = band;
        lowState = low;
    }
    bandState_ = bandState;
    lowState_ = lowState;
}

} // namespace chainfall::sound
