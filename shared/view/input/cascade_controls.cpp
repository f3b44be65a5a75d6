#include "view/art/cell_painter.h"
#include "view/input/controls.h"

namespace chainfall {
namespace {

/// A one-cell cursor that selects, and tiles that are dragged to one neighbour.
class CascadeControls : public Controls {
public:
    explicit CascadeControls(Area board)
        : Controls({{(board.width - 1) / 2, (board.height - 1) / 2}}, board)
    {
    }

private:
    /// How far the pointer pulls a tile, along the axis that it has moved most on.
    static QPointF pullOn(const Grip& grip)
    {
        const QPointF pulled = grip.target - rectOf(grip.cell).center();
        return std::abs(pulled.x()) >= std::abs(pulled.y()) ? QPointF(pulled.x(), 0)
                                                            : QPointF(0, pulled.y());
    }

    static Cell neighborTowards(Cell cell, QPointF pulled)
    {
        if (pulled.y() != 0) {
            return pulled.y() < 0 ? cell.above() : cell.below();
        }
        return pulled.x() < 0 ? cell.left() : cell.right();
    }

    std::optional<Color> grippable(Cell cell, const Game& game) const override
    {
        const cascade::Rules& rules = game.cascade();
        const cascade::Tile& tile = rules.board().at(cell);
        const bool isMoving = tile.fell > 0 || rules.involved().contains(cell);
        return !tile.isLoose() || isMoving ? std::nullopt : std::optional(tile.color);
    }

    std::optional<Swap> pull(const Grip& grip, const Game& game) override
    {
        constexpr qreal farEnough = 0.45;
        const QPointF pulled = pullOn(grip);
        const Cell neighbor = neighborTowards(grip.cell, pulled);
        const bool swaps =
            pulled.manhattanLength() > farEnough && game.cascade().board().exists(neighbor);
        if (swaps || grip.released) {
            letGo();
        }
        return swaps ? Swap::between(grip.cell, neighbor) : std::nullopt;
    }

    QPointF reach(const Grip& grip, const Game& game) const override
    {
        const QPointF pulled = pullOn(grip);
        const cascade::Board& board = game.cascade().board();
        const Cell neighbor = neighborTowards(grip.cell, pulled);
        const bool hasRoom = board.exists(neighbor) && !board.at(neighbor).isFixed();
        return rectOf(grip.cell).center() + (hasRoom ? pulled : QPointF());
    }

    bool areSwapNeighbors(Swap /*swap*/) const override { return true; }
    void pressActionKey() override { choose(cursor().at); }

    /// With the cursor's tile selected, an arrow swaps it that way.
    bool takeArrow(Cell towards) override
    {
        if (selected() != cursor().at) {
            return false;
        }
        choose(towards);
        return true;
    }
};

} // namespace

std::unique_ptr<Controls> makeCascadeControls(const Level& level)
{
    return std::make_unique<CascadeControls>(playAreaOf(level));
}

} // namespace chainfall
