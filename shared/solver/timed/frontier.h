#pragma once

#include "solver/timed/fingerprint_table.h"
#include "solver/timed/paged_list.h"

#include <queue>

namespace chainfall::solver::timed {

/// The nodes that wait to be expanded, cheapest first. They are grouped in families, and a family
/// gets dearer each time that it is drawn on, so that a dead end which looks good cannot hold the
/// search for long.
class Frontier {
public:
    /// Nodes are numbered from 0 in the order in which they are pushed.
    void push(int cost, Fingerprint family);
    std::optional<int> pop();

private:
    static constexpr int none = -1;

    /// A node's place in its family's skew heap. All heaps share one list, which is quick to free.
    struct Entry {
        int cost = 0;
        int left = none;
        int right = none;
    };
    struct Family {
        int cheapest = none;
        int draws = 0;
    };
    using Rank = std::pair<int, int>; ///< A family's cost, and its index.

    int merge(int one, int other);
    Rank rankOf(int family) const;

    PagedList<Entry> entries_;
    PagedList<Family> families_;
    FingerprintTable indices_;
    /// A rank that has gone out of date stays until it comes up, and is skipped then.
    std::priority_queue<Rank, std::vector<Rank>, std::greater<>> ranks_;
};

} // namespace chainfall::solver::timed
