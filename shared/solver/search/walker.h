#pragma once

#include "solver/search/space.h"
#include "solver/search/table.h"

#include <algorithm>
#include <span>

namespace chainfall::solver {

/// One thread's depth-first walk for the wins that take exactly so many moves. There must be no
/// shorter one. Whatever it returns after the meter has stopped means nothing.
template <SearchSpace Space>
class Walker {
public:
    using Node = typename Space::Node;

    /// The first move, which has `depth` moves left, is none of `notFirst`.
    Walker(Table& table, Meter& meter, int depth, bool counts, std::span<const Swap> notFirst = {})
        : table_(table)
        , meter_(meter)
        , space_(meter)
        , broods_(depth + 1)
        , notFirst_(notFirst)
        , counts_(counts)
    {
    }

    /// Whether a deeper walk could find what this one did not.
    bool wantsMoreMoves() const { return wantsMoreMoves_; }

    /// The number of wins. A walker that does not count stops at the first.
    std::uint64_t winsFrom(const Node& node, int moves)
    {
        const Brood<Node>& brood = expand(node, moves);
        std::uint64_t wins = brood.wins.size();
        for (const Child& child : brood.children) {
            if (meter_.stopped() || (wins > 0 && !counts_)) {
                break;
            }
            wins += winsThrough(child, moves - 1);
        }
        return wins;
    }

    /// Appends the first wins, in the order of their swaps, until `found` holds `most`.
    void list(const Node& node, int moves, std::size_t most, std::vector<Moves>& found)
    {
        const Brood<Node>& brood = expand(node, moves);
        for (const Swap swap : brood.wins) {
            if (found.size() < most) {
                found.push_back(path_);
                found.back().push_back({swap});
            }
        }
        for (const Child& child : brood.children) {
            if (found.size() < most && !meter_.stopped() && winsThrough(child, moves - 1) > 0) {
                path_.push_back({child.swap});
                list(child.node, moves - 1, most, found);
                path_.pop_back();
            }
        }
    }

    /// Fills the table for the positions two moves from the root, which all threads number alike
    /// and take in turn from `nextTask`. Unless it counts, no task is begun after one that wins.
    void share(const Node& root, int moves, std::atomic<int>& nextTask)
    {
        constexpr int pastLastTask = 1 << 30;
        int task = 0;
        int taken = nextTask++;
        for (const Child& child : expand(root, moves).children) {
            for (const Child& grandchild : expand(child.node, moves - 1).children) {
                if (task++ != taken || meter_.stopped()) {
                    continue;
                }
                if (winsThrough(grandchild, moves - 2) > 0 && !counts_) {
                    nextTask = pastLastTask;
                }
                taken = nextTask++;
            }
        }
    }

private:
    using Child = typename Brood<Node>::Child;

    const Brood<Node>& expand(const Node& node, int moves)
    {
        Brood<Node>& brood = broods_[moves];
        brood.children.clear();
        brood.wins.clear();
        space_.expand(node, moves, brood);
        if (!notFirst_.empty() && &brood == &broods_.back()) {
            leaveOutFirstMoves(brood);
        }
        wantsMoreMoves_ = wantsMoreMoves_ || brood.wantsMoreMoves;
        for (const Child& child : brood.children) {
            table_.prefetch(child.key);
        }
        return brood;
    }

    void leaveOutFirstMoves(Brood<Node>& brood) const
    {
        const auto isLeftOut = [&](Swap swap) { return std::ranges::count(notFirst_, swap) > 0; };
        std::erase_if(brood.wins, isLeftOut);
        std::erase_if(brood.children, [&](const Child& child) { return isLeftOut(child.swap); });
    }

    std::uint64_t winsThrough(const Child& child, int moves)
    {
        if (const auto known = table_.find(child.key, moves)) {
            return *known;
        }
        const std::uint64_t wins = winsFrom(child.node, moves);
        if (!meter_.stopped()) {
            table_.store(child.key, moves, wins);
        }
        return wins;
    }

    Table& table_;
    Meter& meter_;
    Space space_;
    std::vector<Brood<Node>> broods_; ///< One for each number of moves left.
    Moves path_;
    std::span<const Swap> notFirst_;
    bool counts_;
    bool wantsMoreMoves_ = false;
};

} // namespace chainfall::solver
