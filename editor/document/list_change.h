#pragma once

#include "editor/document/entry.h"

#include <span>

namespace chainfall::editor {

/// How one stretch of a list of entries becomes another. Entries that the list already has are
/// noted by where they are, a whole run at a time, so its size does not grow with the list's.
class ListChange {
public:
    /// `from` is what the list holds at `first`.
    ListChange(int first, std::span<const Entry> from, std::span<const Entry> to);

    void applyTo(Entries& list) const;

    int first() const { return first_; }
    bool isEmpty() const { return count_ == 0 && runs_.empty(); }
    /// The new entry, if all that happens is that it takes another's place. Otherwise null.
    Entry replacement() const;

private:
    struct Run {
        bool isAdded = false;
        int start = 0; ///< In `added_`, or else in the old stretch.
        int count = 0;
    };

    int first_;
    int count_;
    std::vector<Run> runs_;
    Entries added_;
};

} // namespace chainfall::editor
