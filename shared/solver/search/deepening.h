#pragma once

#include "solver/search/walker.h"

#include <limits>
#include <thread>

namespace chainfall::solver {

/// Iterative deepening: looks for wins in one move, then in two, and so on.
///
/// The answer always comes from a walk on the caller's thread. Other threads only fill the table
/// ahead of it, so their number and timing cannot change the answer.
template <SearchSpace Space>
class Deepening {
public:
    Deepening(const Game& game, const Options& options)
        : options_(options)
        , root_(Space::rootOf(game))
        , threads_(options.budget.states ? 1 : threadsFor(options.budget))
        , watch_(options)
        , table_(options.budget.memoryBytes / 8 * 7) // The rest is for the walkers and the bound.
    {
    }

    Result run(std::optional<int> mostMoves)
    {
        for (depth_ = 1; depth_ <= mostMoves.value_or(depth_); ++depth_) {
            result_.fewestMoves = depth_;
            if (depth_ > Table::mostMoves) {
                return finish(Status::Unknown, Doubt::OutOfBudget);
            }
            if (!searchDepth()) {
                return finish(Status::Unknown, watch_.doubt());
            }
            if (!result_.solutions.empty()) {
                return finish(Status::Solved);
            }
            if (!wantsMoreMoves_) {
                result_.isHopeless = true;
                break;
            }
        }
        result_.fewestMoves = depth_;
        return finish(Status::Unsolvable);
    }

private:
    static constexpr std::uint64_t never = std::numeric_limits<std::uint64_t>::max();

    /// The walk pauses for the table to grow and for threads to join. It then starts again from
    /// the root, and the table takes it quickly to where it was.
    bool searchDepth()
    {
        watch_.beginDepth(depth_);
        wantsMoreMoves_ = false;
        while (watch_.check() == Doubt::None) {
            if (watch_.states() >= statesThatFillTable()) {
                table_.grow(watch_);
                continue;
            }
            const bool canShare = threads_ > 1 && depth_ > 2;
            const bool shares = canShare && watch_.states() >= Space::statesWorthThreads;
            pauseAt_ = std::min(statesThatFillTable(),
                                canShare && !shares ? Space::statesWorthThreads : never);
            if (shares) {
                fillTableOnAllThreads();
            }
            if (walk()) {
                return true;
            }
        }
        return false;
    }

    /// Most states are found in the table or lead nowhere, and only about one in four is stored.
    std::uint64_t statesThatFillTable() const
    {
        return table_.canGrow() ? 2 * table_.capacity() : never;
    }

    void fillTableOnAllThreads()
    {
        std::atomic<int> nextTask = 0;
        const auto work = [&](bool isCaller) {
            Meter meter(watch_, pauseAt_, isCaller);
            Walker<Space> walker(table_, meter, depth_, options_.count);
            walker.share(root_, depth_, nextTask);
            noteWishOf(walker);
        };
        std::vector<std::thread> helpers;
        while (std::ssize(helpers) < threads_ - 1) {
            helpers.emplace_back(work, false);
        }
        work(true);
        for (std::thread& helper : helpers) {
            helper.join();
        }
    }

    /// Returns whether it came to the end.
    bool walk()
    {
        Meter meter(watch_, pauseAt_, true);
        Walker<Space> walker(table_, meter, depth_, options_.count);
        const std::uint64_t wins = walker.winsFrom(root_, depth_);
        std::vector<Moves> solutions;
        if (wins > 0) {
            walker.list(root_, depth_, options_.count ? std::max(1, options_.mostListed) : 1,
                        solutions);
        }
        noteWishOf(walker);
        if (meter.stopped()) {
            return false;
        }
        result_.solutions = std::move(solutions);
        if (options_.count && wins > 0) {
            result_.count = wins;
        }
        return true;
    }

    void noteWishOf(const Walker<Space>& walker)
    {
        if (walker.wantsMoreMoves()) {
            wantsMoreMoves_ = true;
        }
    }

    Result finish(Status status, Doubt doubt = Doubt::None)
    {
        result_.status = status;
        result_.doubt = doubt;
        result_.states = watch_.states();
        return std::move(result_);
    }

    const Options& options_;
    typename Space::Node root_;
    int threads_;
    Watch watch_;
    Table table_;
    int depth_ = 0;
    std::uint64_t pauseAt_ = never;
    std::atomic<bool> wantsMoreMoves_ = false;
    Result result_;
};

} // namespace chainfall::solver
