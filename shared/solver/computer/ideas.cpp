#include "solver/computer/ideas.h"

#include <algorithm>
#include <cstdlib>

namespace chainfall::computer {
namespace {

using Role = Diagram::Role;

/// Takes the block in a cell along its row.
struct Drag {
    Cell from;
    int toColumn = 0;

    int length() const { return std::abs(toColumn - from.column); }
};

/// One for each cell of the longest line that a player builds.
template <typename Item>
using Few = ShortList<Item, 5>;

class Brainstorm {
public:
    Brainstorm(const Situation& situation, const Skill& skill)
        : situation_(situation)
        , board_(situation.board)
        , skill_(skill)
        , after_(situation.board)
        , worthOfNothing_(worthOf(after_.playOut(), 0, skill))
    {
    }

    std::vector<Idea> run()
    {
        for (const Cell cell : Area{{0, 0}, stack::columns, board_.height()}) {
            trySingleDrags(cell);
            tryLine({cell, 3, 1});
            for (int length = 3; length <= skill_.longestLine; ++length) {
                tryLine({cell, 1, length});
            }
        }
        return std::move(ideas_);
    }

private:
    /// One swap, or a drag to a gap that the block does not fall short of.
    bool isUseful(const Drag& drag) const
    {
        const int step = drag.toColumn > drag.from.column ? 1 : -1;
        for (Cell cell = drag.from; cell.column != drag.toColumn; cell.column += step) {
            if (cell.row > 0 && board_.at(cell.below()).role == Role::Empty) {
                return false;
            }
        }
        const Diagram::Spot& end = board_.at({drag.toColumn, drag.from.row});
        if (end.role == Role::Empty) {
            return drag.length() <= skill_.mostSwaps;
        }
        return drag.toColumn == drag.from.column + 1 && end.color != board_.at(drag.from).color;
    }

    void trySingleDrags(Cell from)
    {
        if (board_.at(from).role != Role::Block) {
            return;
        }
        for (int column = 0; column < stack::columns; ++column) {
            const Drag drag{from, column};
            if (isUseful(drag)) {
                consider({&drag, 1});
            }
        }
    }

    /// The cell whose block will be in `cell` once the board has played out. For the gap on top of
    /// a column, it is the gap that is on top of it now.
    std::optional<Cell> sourceOf(Cell cell) const
    {
        if (after_.at(cell).role == Role::Block) {
            return Cell{cell.column, after_.at(cell).firstRow};
        }
        const bool isOnTop = after_.at(cell).role == Role::Empty
                             && (cell.row == 0 || after_.at(cell.below()).role == Role::Block);
        if (!isOnTop) {
            return std::nullopt;
        }
        Cell gap{cell.column, cell.row == 0 ? 0 : after_.at(cell.below()).firstRow};
        while (gap.row < board_.height() && board_.at(gap).role != Role::Empty) {
            gap = gap.above();
        }
        return gap.row < board_.height() ? std::optional(gap) : std::nullopt;
    }

    void tryLine(Area line)
    {
        if (!stack::visibleArea.contains(line)) {
            return;
        }
        Few<Cell> targets;
        bool moves = false;
        for (const Cell cell : line) {
            const std::optional<Cell> source = sourceOf(cell);
            if (!source) {
                return;
            }
            targets.add(*source);
            moves = moves || *source != cell || after_.at(cell).fell;
        }
        // While blocks clear, a line that stays where it is matters only if it digs.
        if (board_.isClearing() && !moves && !isUnderSlab(line)) {
            return;
        }
        for (const Color color : matchingColors) {
            tryFilling(targets.items(), color);
        }
    }

    bool isUnderSlab(Area line) const
    {
        for (const Cell cell : line.rowAt(line.topRight().row + 1)) {
            if (cell.row < stack::visibleRows && after_.at(cell).role == Role::Slab) {
                return true;
            }
        }
        return false;
    }

    void tryFilling(std::span<const Cell> targets, Color color)
    {
        CellSet taken;
        for (const Cell target : targets) {
            if (board_.at(target).color == color) {
                taken.insert(target);
            }
        }
        Few<Drag> drags;
        int swaps = 0;
        for (const Cell target : targets) {
            if (board_.at(target).color == color) {
                continue;
            }
            const std::optional<Drag> drag = nearestDrag(target, color, taken);
            swaps += drag ? drag->length() : 0;
            if (!drag || swaps > skill_.mostSwaps) {
                return;
            }
            drags.add(*drag);
            taken.insert(drag->from);
            taken.insert(target);
        }
        putInOrder(drags.items(), targets);
        consider(drags.items());
    }

    std::optional<Drag> nearestDrag(Cell target, Color color, const CellSet& taken) const
    {
        std::optional<Drag> nearest;
        for (const int step : {-1, 1}) {
            for (Cell cell = target;
                 stack::visibleArea.contains(cell) && board_.canSwap(cell) && !taken.contains(cell);
                 cell.column += step) {
                if (board_.at(cell).color == color) {
                    const Drag drag{cell, target.column};
                    nearest = nearest && nearest->length() <= drag.length() ? nearest : drag;
                    break;
                }
            }
        }
        return nearest;
    }

    /// From the end that is nearer to the cursor. The middle of a long line comes last, or else
    /// three of it would clear too soon.
    void putInOrder(std::span<Drag> drags, std::span<const Cell> targets) const
    {
        if (2 * situation_.cursor.row > targets.front().row + targets.back().row) {
            std::ranges::reverse(drags);
        }
        if (targets.size() > 3) {
            const auto middle = std::ranges::find_if(drags, [&](const Drag& drag) {
                return drag.from.row == targets[2].row
                       || drag.from.row == targets[targets.size() - 3].row;
            });
            if (middle != drags.end()) {
                std::rotate(middle, middle + 1, drags.end());
            }
        }
    }

    void consider(std::span<const Drag> drags)
    {
        Plan plan;
        for (const Drag& drag : drags) {
            const int step = drag.toColumn > drag.from.column ? 1 : -1;
            for (int column = drag.from.column; column != drag.toColumn; column += step) {
                plan.add({std::min(column, column + step), drag.from.row});
            }
        }
        const int actions = plan.actionsFrom(situation_.cursor);
        if (plan.size() == 0 || (actions - 1) * skill_.pace > situation_.ticksLeft) {
            return;
        }
        Diagram board = board_;
        for (const Cell left : plan.swaps()) {
            if (!board.swap(left)) {
                return;
            }
        }
        ideas_.push_back({plan, worthOf(board.playOut(), actions, skill_) - worthOfNothing_});
    }

    const Situation& situation_;
    const Diagram& board_;
    const Skill& skill_;
    Diagram after_; ///< The board as it ends up if nothing is done.
    int worthOfNothing_;
    std::vector<Idea> ideas_;
};

} // namespace

std::vector<Idea> ideasFor(const Situation& situation, const Skill& skill)
{
    return Brainstorm(situation, skill).run();
}

} // namespace chainfall::computer
