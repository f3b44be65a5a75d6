#include "solver/insight/fates.h"

#include "model/cascade/way.h"
#include "solver/insight/rerun.h"

#include <algorithm>

namespace chainfall::solver {
namespace {

constexpr int newcomer = -1;

/// Follows blocks through a Stack game. Falling keeps the order within a column, so a block is
/// known by how many lie under it. Those that are clearing no longer count.
class StackTracker {
public:
    explicit StackTracker(const Rerun& rerun) : rerun_(rerun)
    {
        const stack::Well& well = rerun.game().stack().well();
        for (const Cell cell : well.usedArea()) {
            if (isFilled(cell)) {
                columns_[cell.column].push_back(static_cast<int>(fates_.size()));
                fates_.push_back({cell, well.at(cell).color});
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
    bool isFilled(Cell cell) const { return !rerun_.game().stack().well().at(cell).isEmpty(); }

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
    std::array<std::vector<int>, stack::columns> columns_;
    CellSet justMatched_;
};

/// Follows tiles through a Cascade game, in which each says where it fell from.
class CascadeTracker {
public:
    explicit CascadeTracker(const Rerun& rerun) : rules_(rerun.game().cascade())
    {
        for (const Cell cell : rules_.board().area()) {
            const Tile& tile = rules_.board().at(cell);
            const bool isTile = tile.isLoose() || tile.locked;
            tiles_.set(cell, isTile ? std::optional(fates_.size()) : std::nullopt);
            if (isTile) {
                fates_.push_back({cell, tile.color});
            }
        }
    }

    void follow(const Events& events)
    {
        if (const std::optional<Swap> swap = events.swapped) {
            const Tiles before = tiles_;
            for (const auto& [from, to] :
                 {std::pair(swap->first, swap->second), std::pair(swap->second, swap->first)}) {
                tiles_.set(to, before.at(from));
                note(to, [](Fate& fate) { fate.isSwapped = true; });
            }
        } else if (events.shuffled) {
            tiles_ = {};
        } else if (events.match) {
            clear(events.match->cells, events.match->chain);
        } else if (events.pieces.acornsLeave || events.pieces.ivyGrows) {
            clear(rules_.involved(), events.pieces.acornsLeave ? 1 : 0);
        } else if (rules_.phase() == cascade::Phase::Falling && rules_.phaseAge() == 0) {
            followFall();
        }
    }

    const std::vector<Fate>& fates() const { return fates_; }

private:
    using Tiles = CellLayer<std::optional<std::size_t>>;

    template <typename Change>
    void note(Cell cell, Change change)
    {
        if (const std::optional<std::size_t> tile = tiles_.at(cell)) {
            change(fates_[*tile]);
        }
    }

    void clear(const CellSet& cells, int link)
    {
        cells.forEach([&](Cell cell) {
            note(cell, [link](Fate& fate) { fate.link = link; });
            tiles_.set(cell, std::nullopt);
        });
    }

    void followFall()
    {
        const Tiles before = tiles_;
        for (const Cell cell : rules_.board().area()) {
            const Tile& tile = rules_.board().at(cell);
            tiles_.set(cell,
                       tile.isEmpty() ? std::nullopt : before.at(cascade::originOf(tile, cell)));
        }
    }

    const cascade::Rules& rules_;
    std::vector<Fate> fates_;
    Tiles tiles_; ///< Which of the fates is that of the tile in each cell.
};

template <typename Tracker>
std::vector<Fate> trackedFates(Rerun rerun)
{
    Tracker tracker(rerun);
    while (!rerun.isDone()) {
        rerun.takeInput();
        tracker.follow(rerun.step());
    }
    return tracker.fates();
}

} // namespace

std::vector<Fate> fatesOf(const Level& level, const Moves& moves)
{
    std::vector<Fate> fates = level.rules == RuleSet::Stack
                                  ? trackedFates<StackTracker>({level, moves})
                                  : trackedFates<CascadeTracker>({level, moves});
    std::erase_if(fates, [](const Fate& fate) { return fate.color == Color::None; });
    return fates;
}

} // namespace chainfall::solver
