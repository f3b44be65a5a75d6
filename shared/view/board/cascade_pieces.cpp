#include "model/cascade/moves.h"
#include "model/cascade/way.h"
#include "options/options.h"
#include "view/board/frame.h"

#include <QEasingCurve>

#include <algorithm>
#include <functional>

namespace chainfall {
namespace {

using cascade::Phase;

/// Empty for a board without holes.
QRegion shapeRegionOf(const Level& level)
{
    QRegion cells;
    shapeOf(level).value_or(CellSet()).forEach([&](Cell cell) { cells += rectOf(cell).toRect(); });
    return cells;
}

class CascadePieces {
public:
    CascadePieces(CellPainter& painter, const Frame& frame)
        : painter_(painter)
        , frame_(frame)
        , rules_(frame.game.cascade())
        , shape_(shapeRegionOf(frame.game.level()))
        , age_(rules_.phaseAge() + frame.fraction)
        , progress_(rules_.settled() ? 1 : std::min(1.0, age_ / rules_.phaseLength()))
    {
    }

    void paint()
    {
        const cascade::Board& board = rules_.board();
        painter_.suit(frame_.game.level());
        board.jelly().cells().forEach([this](Cell cell) { paintJelly(cell); });
        for (const Cell cell : board.area()) {
            if (board.at(cell).isLoose() && !frame_.isLifted(cell)) {
                paintLoose(cell);
            }
        }
        board.tilesWhere(std::mem_fn(&Tile::isFixed)).forEach([this](Cell cell) {
            paintFixed(cell);
        });
        if (rules_.phase() == Phase::Growing) {
            paintCreepingIvy(*rules_.involved().first());
        } else if (rules_.phase() == Phase::Blinking) {
            paintPowerShow(painter_, rules_, progress_);
        }
        if (const auto& lift = frame_.pointing.lift; lift && board.at(lift->cell).isLoose()) {
            painter_.tile(frame_.liftedBox(), tileIn(lift->cell));
        }
    }

private:
    Tile tileIn(Cell cell) const { return rules_.board().at(cell); }

    /// What falls past a hole is hidden there. The clip is each tile's own, since Qt draws much
    /// faster into one rectangle than into the board's whole shape.
    void paintBehindHoles(const QRectF& box, Tile tile)
    {
        painter_.painter().save();
        if (!shape_.isEmpty()) {
            painter_.painter().setClipRegion(shape_ & box.toAlignedRect(), Qt::IntersectClip);
        }
        painter_.tile(box, tile);
        painter_.painter().restore();
    }

    /// A layer that goes is wiped off to the right.
    void paintJelly(Cell cell)
    {
        const int layers = rules_.board().jelly().at(cell);
        if (!rules_.clearing().wiped.contains(cell)) {
            return painter_.jelly(rectOf(cell), layers);
        }
        const qreal gone = std::max(0.0, progress_ * 2 - 1);
        painter_.jelly(rectOf(cell), layers - 1, 0, gone);
        painter_.jelly(rectOf(cell), layers, gone, 1);
    }

    void paintLoose(Cell cell)
    {
        const Phase phase = rules_.phase();
        const bool isInvolved = rules_.involved().contains(cell);
        if (isInvolved && phase == Phase::Blinking) {
            rules_.clearing().made.gathered.contains(cell) ? paintGathering(cell)
                                                           : paintBlinking(cell);
        } else if (isInvolved && phase == Phase::Swapping) {
            paintComingFrom(rectOf(partnerOf(cell)).center(), cell);
        } else if (isInvolved && phase == Phase::Leaving) {
            painter_.tile(rectOf(cell).translated(0, 1.6 * progress_ * (progress_ - 0.4)),
                          tileIn(cell), TileLight::Normal, std::min(1.0, 3 * (1 - progress_)));
        } else if (phase == Phase::Shuffling && cascade::isShuffled(tileIn(cell))) {
            paintComingFrom(rectOf(rules_.board().area()).center(), cell);
        } else if (tileIn(cell).fell > 0) {
            paintFalling(cell);
        } else {
            painter_.tile(frame_.effects.boxOf(cell, frame_.fraction), tileIn(cell));
        }
    }

    /// What is hit lights up, and rattles.
    void paintFixed(Cell cell)
    {
        const bool isHit = (rules_.clearing().cracked | rules_.clearing().unlocked).contains(cell);
        const qreal rattle = isHit && !options().reducedMotion ? 0.05 * std::sin(age_ * 1.7) : 0;
        painter_.tile(rectOf(cell).translated(rattle * progress_, 0), tileIn(cell),
                      isHit && progress_ > 0.5 ? TileLight::Bright : TileLight::Normal);
    }

    void paintFalling(Cell cell)
    {
        const Tile tile = tileIn(cell);
        const qreal time = std::min(1.0, age_ / cascade::Rules::fallTicks(tile.fell));
        const qreal rowsLeft = tile.fell * (1 - time * time);
        for (int row = 1; row <= rowsLeft; ++row) {
            cell = cascade::stepBack(tile, cell);
        }
        const QPointF back = rectOf(cascade::stepBack(tile, cell)).center() - rectOf(cell).center();
        paintBehindHoles(rectOf(cell).translated(back * (rowsLeft - std::floor(rowsLeft))), tile);
    }

    /// It goes to the nearest cell of its colour in which a power is about to be.
    void paintGathering(Cell cell)
    {
        std::optional<QPointF> way;
        rules_.clearing().made.cells.all().forEach([&](Cell home) {
            const QPointF toHome = rectOf(home).center() - rectOf(cell).center();
            if (tileIn(home).color == tileIn(cell).color
                && (!way || toHome.manhattanLength() < way->manhattanLength())) {
                way = toHome;
            }
        });
        painter_.tile(rectOf(cell).translated(way.value_or(QPointF()) * progress_ * progress_),
                      tileIn(cell), TileLight::Bright);
    }

    void paintCreepingIvy(Cell cell)
    {
        const std::array neighbors = cell.neighbors();
        const Cell root = *std::ranges::find(
            neighbors, Color::Ivy, [this](Cell next) { return rules_.board().colorAt(next); });
        const qreal grown = QEasingCurve(QEasingCurve::OutQuad).valueForProgress(progress_);
        const QPointF toRoot = rectOf(root).center() - rectOf(cell).center();
        painter_.tile(scaledAboutCenter(rectOf(cell), grown).translated(toRoot * (1 - grown) / 2),
                      {Color::Ivy});
    }

    Cell partnerOf(Cell cell) const
    {
        for (const Cell neighbor : {cell.left(), cell.right(), cell.above()}) {
            if (rules_.involved().contains(neighbor)) {
                return neighbor;
            }
        }
        return cell.below();
    }

    void paintComingFrom(QPointF start, Cell cell)
    {
        const qreal left = 1 - QEasingCurve(QEasingCurve::InOutQuad).valueForProgress(progress_);
        painter_.tile(rectOf(cell).translated((start - rectOf(cell).center()) * left),
                      tileIn(cell));
    }

    void paintBlinking(Cell cell)
    {
        const qreal swell = std::max(0.0, progress_ * 3 - 2);
        const qreal growth = rules_.involved().size() <= Effects::mostBlocksToStretch ? 0.25 : 0;
        const bool isLit = swell > 0 || options().reducedMotion || rules_.phaseAge() / 4 % 2 == 0;
        painter_.tile(scaledAboutCenter(rectOf(cell), 1 + growth * swell), tileIn(cell),
                      isLit ? TileLight::Bright : TileLight::Normal, 1 - swell * swell);
    }

    CellPainter& painter_;
    const Frame& frame_;
    const cascade::Rules& rules_;
    QRegion shape_;
    qreal age_;
    qreal progress_;
};

} // namespace

void paintCascadePieces(CellPainter& painter, const Frame& frame)
{
    CascadePieces(painter, frame).paint();
}

} // namespace chainfall
