#pragma once

#include "model/contract.h"

#include <array>
#include <span>

namespace chainfall {

/// A list of at most `capacity` items, which never allocates.
template <typename Item, int capacity>
class ShortList {
public:
    void add(const Item& item)
    {
        CHAINFALL_EXPECT(size_ < capacity);
        items_[size_++] = item;
    }
    int size() const { return size_; }
    std::span<Item> items() { return std::span(items_).first(size_); }
    std::span<const Item> items() const { return std::span(items_).first(size_); }

private:
    std::array<Item, capacity> items_{};
    int size_ = 0;
};

} // namespace chainfall
