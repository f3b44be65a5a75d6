#pragma once

#include <vector>

namespace chainfall::solver::timed {

/// A list that only grows. Unlike a vector it never moves its items, and unlike a deque it is freed
/// in a few large pages, so that a cancelled search ends promptly.
template <typename Item>
class PagedList {
public:
    int size() const { return size_; }
    Item& operator[](int index) { return pages_[index / pageSize][index % pageSize]; }
    const Item& operator[](int index) const { return pages_[index / pageSize][index % pageSize]; }

    void add(const Item& item)
    {
        if (size_++ % pageSize == 0) {
            pages_.emplace_back().reserve(pageSize);
        }
        pages_.back().push_back(item);
    }

private:
    static constexpr int pageSize = 1 << 12;

    std::vector<std::vector<Item>> pages_;
    int size_ = 0;
};

} // namespace chainfall::solver::timed
