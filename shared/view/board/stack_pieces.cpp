#include "model/stack/breaking.h"
#include "model/stack/matching.h"
#include "options/options.h"
#include "view/board/frame.h"

namespace chainfall {
namespace {

using stack::Motion;

class StackPieces {
public:
    StackPieces(CellPainter& painter, const Frame& frame)
        : painter_(painter)
        , frame_(frame)
        , well_(frame.game.stack().well())
        , tempo_(stack::tempoOf(frame.game.level()))
    {
    }

    void paint()
    {
        if (frame_.game.level().rise) {
            paintWaitingRow();
        }
        for (const stack::Slab& slab : well_.slabs()) {
            paintSlab(slab);
        }
        for (const Cell cell : well_.usedArea()) {
            if (well_.at(cell).isBlock() && !frame_.isLifted(cell)) {
                paintBlock(cell);
            }
        }
        if (const auto& lift = frame_.pointing.lift; lift && well_.at(lift->cell).isBlock()) {
            painter_.block(frame_.liftedBox(), {well_.at(lift->cell).color});
        }
    }

private:
    /// It is dim, and brightens as it comes.
    void paintWaitingRow()
    {
        const stack::Row& row = frame_.game.stack().supply().waitingRow();
        for (const Cell cell : stack::visibleArea.rowAt(-1)) {
            painter_.block(rectOf(cell),
                           {.color = row[cell.column], .light = BlockLook::Light::Dim});
            painter_.block(rectOf(cell), {row[cell.column]}, 0.6 * riseOffsetOf(frame_.game));
        }
    }

    void paintBlock(Cell cell)
    {
        const stack::Square& block = well_.at(cell);
        if (block.is(Motion::Clearing)) {
            paintClearing(cell, block);
        } else if (block.is(Motion::Swapping)) {
            const qreal left = std::max(0.0, block.timer - frame_.fraction) / stack::swapTicks;
            painter_.block(rectOf(cell).translated(block.marks.cameFromLeft ? -left : left, 0),
                           {block.color});
        } else if (block.is(Motion::Falling)) {
            painter_.block(rectOf(cell).translated(0, frame_.fraction - 1), {block.color});
        } else {
            const QRectF box = frame_.effects.boxOf(cell, frame_.fraction);
            painter_.block(box.translated(0, bounceOf(frame_, cell.column)), {block.color});
        }
    }

    /// It brightens, waits its turn, and then swells and fades.
    void paintClearing(Cell cell, const stack::Square& block)
    {
        const qreal untilPop = block.timer - stack::popTime(block, tempo_) - frame_.fraction;
        const int age = tempo_.clearTicks(block.matchSize) - block.timer;
        const BlockLook bright{.color = block.color, .light = BlockLook::Light::Bright};
        if (age < tempo_.flash) {
            painter_.block(rectOf(cell), {block.color});
            const qreal flicker = options().reducedMotion ? 1 : std::cos(age * 0.45);
            painter_.block(rectOf(cell), bright, 0.65 + 0.35 * flicker);
        } else if (untilPop > 0) {
            const qreal swell = std::max(0.0, 1 - untilPop / tempo_.pop);
            painter_.block(scaledAboutCenter(rectOf(cell), 1 + 0.3 * swell), bright,
                           1 - swell * swell);
        }
    }

    void paintSlab(const stack::Slab& slab)
    {
        if (slab.motion == Motion::Breaking) {
            return paintBreaking(slab);
        }
        const qreal lag = slab.motion == Motion::Falling ? frame_.fraction - 1 : 0;
        painter_.slab(rectOf(slab.area()).translated(0, lag), slab.kind);
        for (const Cell cell : slab.area()) {
            paintHidden(cell, lag);
        }
    }

    void paintHidden(Cell cell, qreal lag)
    {
        if (const Color color = well_.at(cell).color; color != Color::None) {
            painter_.hiddenBlock(rectOf(cell).translated(0, lag), color);
        }
    }

    /// It flashes, and uncovers its cells one by one from the bottom.
    void paintBreaking(const stack::Slab& slab)
    {
        const bool flash = options().reducedMotion || slab.timer / 12 % 2 == 0;
        const Area area = slab.area();
        for (int row = area.at.row; row <= area.topRight().row; ++row) {
            const Area bare = uncoveredPartOf(area.rowAt(row));
            const Area covered{{area.at.column + bare.width, row}, area.width - bare.width, 1};
            if (!slab.releasingArea().contains(bare.at)) {
                paintPart(slab, bare, false);
            } else if (bare.width > 0) {
                for (const Cell cell : bare) {
                    painter_.block(rectOf(cell), {well_.at(cell).color});
                }
            }
            paintPart(slab, covered, flash);
        }
    }

    /// A row is uncovered from the left.
    Area uncoveredPartOf(Area row) const
    {
        Area bare{row.at, 0, 1};
        for (const Cell cell : row) {
            if (!stack::isUncovered(well_, cell, tempo_)) {
                break;
            }
            ++bare.width;
        }
        return bare;
    }

    void paintPart(const stack::Slab& slab, Area part, bool bright)
    {
        if (part.width == 0) {
            return;
        }
        painter_.painter().save();
        painter_.painter().setClipRect(rectOf(part), Qt::IntersectClip);
        painter_.slab(rectOf(slab.area()), slab.kind, bright);
        painter_.painter().restore();
        if (showsHiddenBlocks()) {
            for (const Cell cell : part) {
                paintHidden(cell, 0);
            }
        }
    }

    /// A puzzle's slabs show what they hide. Elsewhere that stays a secret until it is uncovered.
    bool showsHiddenBlocks() const
    {
        const auto hidesItsOwn = [](const Garbage& slab) { return !slab.hides.empty(); };
        return std::ranges::any_of(frame_.game.level().garbage, hidesItsOwn);
    }

    CellPainter& painter_;
    const Frame& frame_;
    const stack::Well& well_;
    const stack::Tempo& tempo_;
};

} // namespace

qreal riseOffsetOf(const Game& game)
{
    if (!game.level().rise) {
        return 0;
    }
    const stack::Riser& riser = game.stack().riser();
    const qreal rowTime = stack::rowTime(stack::speedAt(game.level(), std::max(1, game.tick())));
    const qreal towardsNextStep = std::clamp(1 - riser.counter() / rowTime, 0.0, 1.0);
    return (riser.sixteenths() + towardsNextStep) / stack::Riser::stepsInRow;
}

void paintStackPieces(CellPainter& painter, const Frame& frame)
{
    StackPieces(painter, frame).paint();
}

} // namespace chainfall
