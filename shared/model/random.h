#pragma once

#include <cstdint>
#include <iterator>
#include <utility>

namespace chainfall {

using Seed = std::uint64_t;

/// Spreads every bit of a number over the whole result (the finaliser of SplitMix64).
constexpr std::uint64_t scramble(std::uint64_t value)
{
    value = (value ^ (value >> 30)) * 0xbf58476d1ce4e5b9U;
    value = (value ^ (value >> 27)) * 0x94d049bb133111ebU;
    return value ^ (value >> 31);
}

/// The game's own random numbers. Unlike the standard distributions, a seed gives the same
/// sequence on every platform, which replays and the daily puzzle depend on.
class Random {
public:
    explicit Random(Seed seed = 0) : state_(seed) { }

    std::uint64_t next() { return scramble(state_ += 0x9e3779b97f4a7c15U); }

    /// From 0 to `bound` - 1.
    int below(int bound) { return static_cast<int>(next() % static_cast<std::uint64_t>(bound)); }
    /// From `low` to `high`, both included.
    int between(int low, int high) { return low + below(high - low + 1); }
    bool oneIn(int cases) { return below(cases) == 0; }

    template <typename List>
    const auto& pick(const List& list)
    {
        return list[below(static_cast<int>(std::size(list)))];
    }

    template <typename List>
    void shuffle(List& list)
    {
        for (int last = static_cast<int>(std::size(list)) - 1; last > 0; --last) {
            std::swap(list[last], list[below(last + 1)]);
        }
    }

    bool operator==(const Random&) const = default;

private:
    std::uint64_t state_;
};

/// A seed for a level that has none of its own.
Seed freshSeed();

} // namespace chainfall
