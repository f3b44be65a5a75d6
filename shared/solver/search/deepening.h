#pragma once

#include "solver/search/opening.h"
#include "solver/search/threads.h"
#include "solver/search/walker.h"

#include <limits>
#include <new>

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
        , threads_(options.budget.states ? 1 : threadsFor(options.budget))
        , watch_(options)
        , table_(options.budget.memoryBytes / 8 * 7) // The rest is for the walkers and the bound.
    {
        if (!game.waitsForInput()) {
            roots_.push_back({Space::rootOf(game)});
            return;
        }
        for (Opening& opening : openingsOf(game)) {
            roots_.push_back(
                {Space::rootOf(opening.game), std::move(opening.notFirst), opening.needsWait});
        }
    }

    Result run(std::optional<int> mostMoves)
    {
        for (depth_ = 1; depth_ <= mostMoves.value_or(depth_); ++depth_) {
            result_.fewestMoves = depth_;
            if (depth_ > Table::mostMoves) {
                return finish(Status::Unknown, Doubt::OutOfBudget);
            }
            watch_.beginDepth(depth_);
            wantsMoreMoves_ = false;
            for (const Root& root : roots_) {
                if (!searchDepth(root)) {
                    return finish(Status::Unknown, watch_.doubt());
                }
                if (!result_.solutions.empty()) {
                    return root.needsWait ? winThatNeedsWait() : finish(Status::Solved);
                }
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
    struct Root {
        typename Space::Node node;
        std::vector<Swap> notFirst = {};
        bool needsWait = false;
    };

    static constexpr std::uint64_t never = std::numeric_limits<std::uint64_t>::max();

    /// The walk pauses for the table to grow and for threads to join. It then starts again from
    /// the root, and the table takes it quickly to where it was.
    bool searchDepth(const Root& root)
    {
        while (watch_.check() == Doubt::None) {
            if (watch_.states() >= statesThatFillTable()) {
                growTable();
                continue;
            }
            const bool canShare = threads_ > 1 && depth_ > 2;
            const bool shares = canShare && watch_.states() >= Space::statesWorthThreads;
            pauseAt_ = std::min(statesThatFillTable(),
                                canShare && !shares ? Space::statesWorthThreads : never);
            if (shares) {
                fillTableOnAllThreads(root);
            }
            if (walk(root)) {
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

    /// A smaller table changes the count of states, which a bound on states promises to repeat.
    void growTable()
    {
        const std::size_t before = table_.capacity();
        table_.grow(watch_);
        if (options_.budget.states && table_.capacity() == before && !table_.canGrow()) {
            throw std::bad_alloc();
        }
    }

    /// What a thread leaves undone is done by the walk that follows.
    void fillTableOnAllThreads(const Root& root)
    {
        std::atomic<int> nextTask = 0;
        const auto work = [&](bool isCaller) {
            Meter meter(watch_, pauseAt_, isCaller);
            Walker<Space> walker(table_, meter, depth_, options_.count, root.notFirst);
            walker.share(root.node, depth_, nextTask);
            noteWishOf(walker);
        };
        const ThreadsRun run = runOnThreads(threads_, work, [&] { watch_.cancel(); });
        if (run.ranOutOfMemory) {
            wantsMoreMoves_ = true; // The table may hold what a walker did not live to report.
        }
        if (run.ranOutOfMemory || run.threads < threads_) {
            threads_ = std::max(1, run.threads / 2); // Their stacks leave room for the rest.
        }
    }

    /// Returns whether it came to the end.
    bool walk(const Root& root)
    {
        Meter meter(watch_, pauseAt_, true);
        Walker<Space> walker(table_, meter, depth_, options_.count, root.notFirst);
        const std::uint64_t wins = walker.winsFrom(root.node, depth_);
        std::vector<Moves> solutions;
        if (wins > 0) {
            walker.list(root.node, depth_, options_.count ? std::max(1, options_.mostListed) : 1,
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

    /// Untimed moves cannot say "wait", and any win that they can say is not the shortest.
    Result winThatNeedsWait()
    {
        result_ = {.fewestMoves = depth_};
        return finish(Status::Unknown, Doubt::NeedsTiming);
    }

    Result finish(Status status, Doubt doubt = Doubt::None)
    {
        result_.status = status;
        result_.doubt = doubt;
        result_.states = watch_.states();
        return std::move(result_);
    }

    const Options& options_;
    std::vector<Root> roots_;
    int threads_;
    Watch watch_;
    Table table_;
    int depth_ = 0;
    std::uint64_t pauseAt_ = never;
    std::atomic<bool> wantsMoreMoves_ = false;
    Result result_;
};

} // namespace chainfall::solver
