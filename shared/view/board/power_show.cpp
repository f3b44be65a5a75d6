#include "view/board/frame.h"

namespace chainfall {
namespace {

class PowerShow {
public:
    PowerShow(CellPainter& painter, const cascade::Rules& rules, qreal progress)
        : painter_(painter)
        , board_(rules.board())
        , clearing_(rules.clearing())
        , spread_(1 - std::pow(std::max(0.0, 1 - progress * 1.6), 2))
        , strength_(std::min(1.0, (1 - progress) * 3))
    {
    }

    void paint()
    {
        const cascade::PowerCells& fired = clearing_.caught.fired;
        QPainter& canvas = painter_.painter();
        canvas.save();
        // Edges that move this fast need no smoothing, and there may be a hundred of them.
        canvas.setRenderHint(QPainter::Antialiasing, false);
        fired.rows.forEach([this](Cell cell) { paintSweep(cell, true); });
        fired.columns.forEach([this](Cell cell) { paintSweep(cell, false); });
        if (const std::optional<Cell> prism = fired.prisms.first()) {
            clearing_.caught.reachedByPrisms.forEach([&](Cell cell) { paintRay(*prism, cell); });
        }
        fired.bombs.forEach([this](Cell cell) { paintBurst(cell); });
        canvas.restore();
    }

private:
    QColor glowAt(Cell cell) const
    {
        return canMatch(board_.colorAt(cell)) ? theme().legible(board_.colorAt(cell))
                                              : theme().gold;
    }

    void paintSweep(Cell cell, bool isAcross)
    {
        const QRectF bounds = rectOf(board_.area());
        const qreal length = 2 * spread_ * (isAcross ? bounds.width() : bounds.height());
        const qreal width = (clearing_.isPair ? 0.8 : 0.6) * strength_;
        for (const auto& [color, share] :
             {std::pair(faded(glowAt(cell), 0.6), 1.0), std::pair(QColor(Qt::white), 0.35)}) {
            QRectF beam({0, 0},
                        isAcross ? QSizeF(length, width * share) : QSizeF(width * share, length));
            beam.moveCenter(rectOf(cell).center());
            painter_.painter().fillRect(beam & bounds, color);
        }
    }

    void paintRay(Cell prism, Cell target)
    {
        const QPointF from = rectOf(prism).center();
        const QPointF way = rectOf(target).center() - from;
        if (way.isNull()) {
            return;
        }
        const QPointF tip = from + way * spread_;
        const QPointF side =
            QPointF(way.y(), -way.x()) / std::hypot(way.x(), way.y()) * 0.07 * strength_;
        const std::array ray{from, tip + side, tip - side};
        painter_.painter().setPen(Qt::NoPen);
        painter_.painter().setBrush(glowAt(target));
        painter_.painter().drawConvexPolygon(ray.data(), ray.size());
        painter_.dot(tip, 0.13 * strength_, theme().text);
    }

    /// Many at once are each a flash over their square, which is much quicker to draw.
    void paintBurst(Cell cell)
    {
        constexpr int mostRings = 4;
        const cascade::PowerCells& fired = clearing_.caught.fired;
        QPainter& canvas = painter_.painter();
        if (fired.bombs.size() > mostRings) {
            return canvas.fillRect(scaledAboutCenter(rectOf(cell), 3 * spread_),
                                   faded(glowAt(cell), 0.3 * strength_));
        }
        const bool isBig = clearing_.isPair && fired.prisms.empty() && fired.rows.empty();
        const qreal radius = (isBig ? 2.9 : 1.75) * spread_;
        canvas.setPen(QPen(Qt::white, 0.16 * strength_));
        canvas.setBrush(faded(glowAt(cell), 0.45 * strength_));
        canvas.drawEllipse(rectOf(cell).center(), radius, radius);
    }

    CellPainter& painter_;
    const cascade::Board& board_;
    const cascade::Clearing& clearing_;
    qreal spread_;
    qreal strength_;
};

} // namespace

void paintPowerShow(CellPainter& painter, const cascade::Rules& rules, qreal progress)
{
    PowerShow(painter, rules, progress).paint();
}

} // namespace chainfall
