#pragma once

// Ways to measure what a mixer makes.

#include "view/sound/mixer.h"

#include <algorithm>
#include <cmath>
#include <vector>

namespace chainfall::test {

using Signal = std::vector<float>;

/// The left channel of what comes next.
inline Signal listenTo(sound::Mixer& mixer, double seconds)
{
    Signal signal;
    for (long block = std::lround(seconds / sound::blockSeconds); block > 0; --block) {
        const sound::Samples samples = mixer.nextBlock().left;
        signal.insert(signal.end(), samples.begin(), samples.end());
    }
    return signal;
}

inline float peakOf(const Signal& signal)
{
    float peak = 0;
    for (const float sample : signal) {
        peak = std::max(peak, std::abs(sample));
    }
    return peak;
}

inline double productOf(const Signal& first, const Signal& second)
{
    double sum = 0;
    for (std::size_t index = 0; index < first.size(); ++index) {
        sum += first[index] * second.at(index);
    }
    return sum;
}

/// The mean power, in decibels below full scale.
inline double loudnessOf(const Signal& signal)
{
    return 10 * std::log10(productOf(signal, signal) / static_cast<double>(signal.size()));
}

/// 1 for the same shape at any volume, and near 0 for unrelated ones.
inline double likenessOf(const Signal& first, const Signal& second)
{
    return std::abs(productOf(first, second))
           / std::sqrt(productOf(first, first) * productOf(second, second));
}

/// The greatest change from one sample to the next. A click is a large one.
inline float steepestOf(const Signal& signal)
{
    float steepest = 0;
    for (std::size_t index = 1; index < signal.size(); ++index) {
        steepest = std::max(steepest, std::abs(signal[index] - signal[index - 1]));
    }
    return steepest;
}

inline Signal joined(Signal first, const Signal& second)
{
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace chainfall::test
