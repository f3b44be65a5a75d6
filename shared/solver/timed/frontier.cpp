#include "solver/timed/frontier.h"

#include "solver/timed/estimate.h"

#include <cmath>
#include <utility>

namespace chainfall::solver::timed {

void Frontier::push(int cost, Fingerprint family)
{
    const int index = indices_.at(family, families_.size());
    if (index == families_.size()) {
        families_.add({});
    }
    const int node = entries_.size();
    entries_.add({cost});
    int& cheapest = families_[index].cheapest;
    cheapest = merge(node, cheapest);
    if (cheapest == node) {
        ranks_.push(rankOf(index));
    }
}

std::optional<int> Frontier::pop()
{
    while (!ranks_.empty()) {
        const Rank rank = ranks_.top();
        ranks_.pop();
        Family& family = families_[rank.second];
        const int node = family.cheapest;
        if (node == none || rank != rankOf(rank.second)) {
            continue;
        }
        family.cheapest = merge(entries_[node].left, entries_[node].right);
        ++family.draws;
        if (family.cheapest != none) {
            ranks_.push(rankOf(rank.second));
        }
        return node;
    }
    return std::nullopt;
}

/// Of two nodes with one cost, the newer comes first.
int Frontier::merge(int one, int other)
{
    int root = none;
    int* link = &root;
    while (one != none && other != none) {
        if (std::pair(entries_[other].cost, one) < std::pair(entries_[one].cost, other)) {
            std::swap(one, other);
        }
        Entry& top = entries_[one];
        *link = one;
        one = std::exchange(top.right, top.left);
        link = &top.left;
    }
    *link = one != none ? one : other;
    return root;
}

Frontier::Rank Frontier::rankOf(int family) const
{
    const auto weariness = static_cast<int>(2 * oneSwap * std::sqrt(families_[family].draws));
    return {entries_[families_[family].cheapest].cost + weariness, family};
}

} // namespace chainfall::solver::timed
