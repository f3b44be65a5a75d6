#include "model/stack/matching.h"
#include "view/art/cell_painter.h"
#include "view/art/shown_area.h"
#include "view/input/controls.h"

namespace chainfall {
namespace {

Area startingCursor(const Level& level)
{
    constexpr int middleColumn = 2;
    constexpr int highestRow = 5;
    const int row = level.board ? std::clamp(heightOf(level) / 2, 0, highestRow) : highestRow / 2;
    return {level.cursor.value_or(Cell{middleColumn, row}), 2, 1};
}

/// A two-cell cursor, and blocks that are dragged along their row a swap at a time.
class StackControls : public Controls {
public:
    explicit StackControls(const Level& level) : Controls(startingCursor(level), shownAreaOf(level))
    {
    }

private:
    std::optional<Color> grippable(Cell cell, const Game& game) const override
    {
        if (!stack::visibleArea.contains(cell)) {
            return std::nullopt;
        }
        const stack::Square& square = game.stack().well().at(cell);
        const bool isFree = square.is(stack::Motion::Resting) || square.is(stack::Motion::Swapping);
        return square.isBlock() && isFree ? std::optional(square.color) : std::nullopt;
    }

    std::optional<Swap> pull(const Grip& grip, const Game& game) override
    {
        const int column = cellAt(grip.target).column;
        const Swap swap = Swap::rightOf(column < grip.cell.column ? grip.cell.left() : grip.cell);
        if (column != grip.cell.column && mustWait(grip.cell, game)) {
            return std::nullopt;
        }
        if (column != grip.cell.column && game.accepts(swap)) {
            return swap;
        }
        if (grip.released) {
            letGo();
        }
        return std::nullopt;
    }

    /// Each swap runs to its end, and gets its chance to match, before the next begins.
    static bool mustWait(Cell cell, const Game& game)
    {
        const stack::Well& well = game.stack().well();
        if (game.ready()) {
            return false;
        }
        return game.level().swaps == Swaps::Settled || game.countdown() > 0
               || !well.at(cell).is(stack::Motion::Resting)
               || stack::findMatch(well).contains(cell);
    }

    QPointF reach(const Grip& grip, const Game& game) const override
    {
        const QPointF center = rectOf(grip.cell).center();
        const qreal leftmost =
            center.x() - (game.accepts(Swap::rightOf(grip.cell.left())) ? 0.5 : 0);
        const qreal rightmost = center.x() + (game.accepts(Swap::rightOf(grip.cell)) ? 0.5 : 0);
        return {std::clamp(grip.target.x(), leftmost, rightmost), center.y()};
    }

    bool areSwapNeighbors(Swap swap) const override { return swap.isSideways(); }
    void pressActionKey() override { request(Swap::rightOf(cursor().at)); }
};

} // namespace

std::unique_ptr<Controls> makeStackControls(const Level& level)
{
    return std::make_unique<StackControls>(level);
}

} // namespace chainfall
