#include "options/options.h"
#include "view/board/frame.h"

#include <QEasingCurve>

namespace chainfall {
namespace {

using cascade::Phase;

class CascadePieces {
public:
    CascadePieces(CellPainter& painter, const Frame& frame)
        : painter_(painter)
        , frame_(frame)
        , rules_(frame.game.cascade())
        , age_(rules_.phaseAge() + frame.fraction)
        , progress_(rules_.settled() ? 1 : std::min(1.0, age_ / rules_.phaseLength()))
    {
    }

    void paint()
    {
        const cascade::Board& board = rules_.board();
        for (const Cell cell : board.area()) {
            if (!board.at(cell).isEmpty() && !frame_.isLifted(cell)) {
                paintTile(cell);
            }
        }
        if (const auto& lift = frame_.pointing.lift; lift && !board.at(lift->cell).isEmpty()) {
            painter_.tile(frame_.liftedBox(), tileIn(lift->cell));
        }
    }

private:
    Tile tileIn(Cell cell) const { return rules_.board().at(cell); }

    void paintTile(Cell cell)
    {
        const bool isInvolved = rules_.involved().contains(cell);
        if (isInvolved && rules_.phase() == Phase::Blinking) {
            paintBlinking(cell);
        } else if (isInvolved) {
            paintComingFrom(rectOf(partnerOf(cell)).center(), cell);
        } else if (rules_.phase() == Phase::Shuffling) {
            paintComingFrom(rectOf(rules_.board().area()).center(), cell);
        } else if (const int rows = rules_.board().at(cell).fell; rows > 0) {
            const qreal time = std::min(1.0, age_ / cascade::Rules::fallTicks(rows));
            painter_.tile(rectOf(cell).translated(0, -rows * (1 - time * time)), tileIn(cell));
        } else {
            painter_.tile(frame_.effects.boxOf(cell, frame_.fraction), tileIn(cell));
        }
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
        const bool isLit = swell > 0 || options().reducedMotion || rules_.phaseAge() / 4 % 2 == 0;
        painter_.tile(scaledAboutCenter(rectOf(cell), 1 + 0.25 * swell), tileIn(cell),
                      isLit ? TileLight::Bright : TileLight::Normal, 1 - swell * swell);
    }

    CellPainter& painter_;
    const Frame& frame_;
    const cascade::Rules& rules_;
    qreal age_;
    qreal progress_;
};

} // namespace

void paintCascadePieces(CellPainter& painter, const Frame& frame)
{
    CascadePieces(painter, frame).paint();
}

} // namespace chainfall
