#pragma once

#include "model/random.h"

#include <bit>
#include <cstring>
#include <initializer_list>
#include <span>
#include <type_traits>

namespace chainfall {

/// 128 bits that stand for a position.
struct PositionKey {
    std::uint64_t first = 0;
    std::uint64_t second = 0;

    /// Appends a value. The order of the values matters.
    void add(std::uint64_t value)
    {
        first = scramble(first + value + 0x9e3779b97f4a7c15U);
        second = scramble(std::rotl(second, 23) ^ first);
    }
    void addAll(std::initializer_list<int> values)
    {
        for (const int value : values) {
            add(value);
        }
    }

    /// Appends every byte of some values, so that none of their members can be forgotten.
    template <typename Value>
    void addWhole(std::span<const Value> values)
    {
        static_assert(std::has_unique_object_representations_v<Value>);
        std::span<const std::byte> bytes = std::as_bytes(values);
        for (std::uint64_t word = 0; bytes.size() >= sizeof word;) {
            std::memcpy(&word, bytes.data(), sizeof word);
            bytes = bytes.subspan(sizeof word);
            if (word == 0) {
                first += 0xd1342543de82ef95U; // Most of a board is empty, and this is quicker.
            } else {
                add(word);
            }
        }
        std::uint64_t rest = 0;
        for (const std::byte byte : bytes) {
            rest = rest << 8 | std::to_integer<unsigned>(byte);
        }
        if (!bytes.empty()) {
            add(rest);
        }
    }

    bool operator==(const PositionKey&) const = default;
};

} // namespace chainfall
