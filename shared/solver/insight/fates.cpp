#include "solver/insight/fates.h"

#include "solver/insight/rerun.h"

#include <algorithm>

namespace chainfall::solver {
namespace {

/// Follows blocks through a game. Falling keeps the order within a column, so a block is known by
/// how many lie under it. Those that are clearing no longer count.
class Tracker {
public:
    explicit Tracker(const Rerun& rerun) : rerun_(rerun)
    {
        const Game& game = rerun.game();
        const bool isStack = game.level().rules == RuleSet::Stack;
        for (const Cell cell :
             isStack ? game.stack().well().usedArea() : playAreaOf(game.level())) {
            if (isFilled(cell)) {
                columns_[cell.column].push_back(static_cast<int>(fates_.size()));
                fates_.push_back(
                    {cell, isStack ? game.stack().well().at(cell).color : game.blockAt(cell)});
            }
        }
    }

    /// In the order in which a tick does these things.
    void follow(const Events& events)
    {
        justMatched_ = events.match ? events.match->cells : CellSet();
        for (std::vector<int>& column : columns_) {
            if (events.rowEntered) {
                column.insert(column.begin(), newcomer);
            } else if (events.shuffled) {
                column.clear();
            }
        }
        if (events.swapped) {
            followSwap(*events.swapped);
        }
        if (events.match) {
            followMatch(*events.match);
        }
    }

    const std::vector<Fate>& fates() const { return fates_; }

private:
    static constexpr int newcomer = -1;

    bool isFilled(Cell cell) const
    {
        const Game& game = rerun_.game();
        return game.level().rules == RuleSet::Stack ? !game.stack().well().at(cell).isEmpty()
                                                    : game.blockAt(cell) != Color::None;
    }

    /// Where the cell's block is in its column's list, which is made long enough.
    std::vector<int>::iterator placeOf(Cell cell)
    {
        std::size_t rank = 0;
        for (const Cell under : Area{{cell.column, 0}, 1, cell.row}) {
            const bool isGone = rerun_.isClearing(under) && !justMatched_.contains(under);
            rank += isFilled(under) && !isGone ? 1 : 0;
        }
        std::vector<int>& column = columns_[cell.column];
        column.resize(std::max(column.size(), rank + 1), newcomer);
        return column.begin() + static_cast<std::ptrdiff_t>(rank);
    }

    int takeOut(Cell cell)
    {
        const auto place = placeOf(cell);
        const int block = *place;
        columns_[cell.column].erase(place);
        return block;
    }

    /// The board already shows the swap made.
    void followSwap(Swap swap)
    {
        std::optional<int> toFirst;
        std::optional<int> toSecond;
        if (rerun_.game().blockAt(swap.first) != Color::None) {
            toFirst = takeOut(swap.second);
        }
        if (rerun_.game().blockAt(swap.second) != Color::None) {
            toSecond = takeOut(swap.first);
        }
        for (const auto& [cell, block] :
             {std::pair(swap.first, toFirst), std::pair(swap.second, toSecond)}) {
            if (block) {
                const auto place = placeOf(cell);
                columns_[cell.column].insert(place, *block);
            }
            if (block > newcomer) {
                fates_[*block].isSwapped = true;
            }
        }
    }

    /// From the top down, so that the ranks of those still to be taken out hold.
    void followMatch(const Match& match)
    {
        const Area area = playAreaOf(rerun_.game().level());
        for (int row = area.height - 1; row >= 0; --row) {
            for (const Cell cell : area.rowAt(row)) {
                if (const int block = match.cells.contains(cell) ? takeOut(cell) : newcomer;
                    block != newcomer) {
                    fates_[block].link = match.chain;
                }
            }
        }
    }

    const Rerun& rerun_;
    std::vector<Fate> fates_;
    CascadeOptions::PerColumn<std::vector<int>> columns_;
    CellSet justMatched_;
};

} // namespace

std::vector<Fate> fatesOf(const Level& level, const Moves& moves)
{
    Rerun rerun(level, moves);
    Tracker tracker(rerun);
    while (!rerun.isDone()) {
        rerun.takeInput();
        tracker.follow(rerun.step());
    }
    std::vector<Fate> fates = tracker.fates();
    std::erase_if(fates, [](const Fate& fate) { return fate.color == Color::None; });
    return fates;
}

} // namespace chainfall::solver
