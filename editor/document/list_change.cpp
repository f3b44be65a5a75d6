#include "editor/document/list_change.h"

#include <functional>
#include <numeric>
#include <unordered_map>

namespace chainfall::editor {

ListChange::ListChange(int first, std::span<const Entry> from, std::span<const Entry> to)
    : first_(first)
    , count_(static_cast<int>(from.size()))
{
    std::unordered_map<const PackEntry*, int> positions(from.size());
    for (int index = 0; index < count_; ++index) {
        positions.emplace(from[index].get(), index);
    }
    for (const Entry& entry : to) {
        const auto found = positions.find(entry.get());
        const bool isAdded = found == positions.end();
        const int place = isAdded ? static_cast<int>(added_.size()) : found->second;
        if (isAdded) {
            added_.push_back(entry);
        }
        if (runs_.empty() || runs_.back().isAdded != isAdded
            || runs_.back().start + runs_.back().count != place) {
            runs_.push_back({isAdded, place});
        }
        ++runs_.back().count;
    }
    runs_.shrink_to_fit();
    added_.shrink_to_fit();
}

void ListChange::applyTo(Entries& list) const
{
    if (Entry entry = replacement()) {
        list[first_] = std::move(entry);
        return;
    }
    // If memory runs out, it does so before the list has lost anything.
    list.reserve(list.size() - count_
                 + std::transform_reduce(runs_.begin(), runs_.end(), 0, std::plus(),
                                         std::mem_fn(&Run::count)));
    const auto start = list.begin() + first_;
    Entries stretch;
    for (const Run& run : runs_) {
        const auto source =
            (run.isAdded ? added_.cbegin() : Entries::const_iterator(start)) + run.start;
        stretch.insert(stretch.end(), source, source + run.count);
    }
    list.insert(list.erase(start, start + count_), std::move_iterator(stretch.begin()),
                std::move_iterator(stretch.end()));
}

Entry ListChange::replacement() const
{
    return count_ == 1 && runs_.size() == 1 && added_.size() == 1 ? added_.front() : nullptr;
}

} // namespace chainfall::editor
