#include "view/board/ground.h"

#include "view/art/backdrop.h"
#include "view/ui/screen.h"

namespace chainfall {
namespace {

constexpr qreal groundMargin = 0.5;

void paintLanes(QPainter& painter, const Level& level)
{
    const bool isWell = level.rules == RuleSet::Stack;
    const QRectF cells = shownCellsOf(level);
    // Where the well is cut short, its lanes fade out towards the rows that are left off.
    const bool isCutShort = shownAreaOf(level) != playAreaOf(level);
    QLinearGradient lane(0, cells.top(), 0, cells.top() + 2.5);
    lane.setStops({{0, isCutShort ? theme().well : theme().lane}, {1, theme().lane}});
    for (const Cell cell : playAreaOf(level)) {
        if (isWell && cell.row == 0 && cell.column % 2 == 0) {
            painter.fillRect(QRectF(cell.column, cells.top(), 1, cells.height()), lane);
        } else if (!isWell && (cell.row + cell.column) % 2 == 0 && !tileAt(level, cell).isHole()) {
            fillRounded(painter, rectOf(cell), 0.17, theme().lane);
        }
    }
}

/// A glowing rim, and heat that comes down from the top of the well.
void paintHeat(QPainter& painter, const QRectF& cells)
{
    const QRectF rim = cells.adjusted(-0.22, -0.22, 0.22, 0.22);
    const QColor heat = theme().shadesOf(Color::Red).main;
    QLinearGradient fall(rim.topLeft(), rim.topLeft() + QPointF(0, 4));
    fall.setStops({{0, faded(heat, 0.42)}, {1, faded(heat, 0)}});
    fillRounded(painter, rim, 0.42, fall);
    for (const qreal width : {0.4, 0.3, 0.2}) {
        strokeRounded(painter, rim, 0.42, QPen(faded(heat, 0.16), width));
    }
    strokeRounded(painter, rim, 0.42, QPen(theme().shadesOf(Color::Red).light, 0.08));
}

const QWidget& screenOf(const QWidget& widget)
{
    const bool isLast = qobject_cast<const Screen*>(&widget) != nullptr || widget.isWindow();
    return isLast ? widget : screenOf(*widget.parentWidget());
}

Scenery sceneryOf(const QWidget& widget)
{
    const auto* screen = qobject_cast<const Screen*>(&widget);
    return screen ? screen->scenery() : Scenery();
}

} // namespace

QRectF shownCellsOf(const Level& level)
{
    return rectOf(shownAreaOf(level)).adjusted(0, 0, 0, level.rise ? 0.45 : 0);
}

void Ground::paint(QPainter& painter, const QGraphicsView& view, const Frame& frame)
{
    const Level& level = frame.game.level();
    const QWidget& screen = screenOf(view);
    const QPixmap sky = backdrop(screen.size(), screen.devicePixelRatio(), sceneryOf(screen));
    const Setting now{.sky = sky.cacheKey(),
                      .place = {view.viewport()->mapTo(&screen, QPoint()), view.viewport()->size()},
                      .cellsToView = view.viewportTransform(),
                      .cells = shownCellsOf(level),
                      .rules = level.rules,
                      .shape = shapeOf(level)};
    if (std::exchange(setting_, now) != now) {
        render(sky, screen.devicePixelRatio(), level);
    }

    const qreal warmth = frame.effects.warmth();
    const QRectF box({0, 0}, QSizeF(cold_.size()) / screen.devicePixelRatio());
    painter.save();
    painter.resetTransform();
    if (warmth < 1) {
        drawSprite(painter, box, cold_);
    }
    if (warmth > 0) {
        drawSprite(painter, box, hot_, warmth);
    }
    painter.restore();
}

void Ground::render(const QPixmap& sky, qreal pixelRatio, const Level& level)
{
    const QRectF cells = setting_.cells;
    const QRectF box = cells.adjusted(-groundMargin, -groundMargin, groundMargin, groundMargin);
    const auto paintOn = [&](QPixmap& picture, const QString& name, const auto& paint) {
        QPainter painter(&picture);
        painter.setTransform(setting_.cellsToView * QTransform::fromScale(pixelRatio, pixelRatio));
        drawCached(painter, name, box, paint);
    };

    // At a fractional pixel ratio, the viewport may touch one more pixel than its size says.
    cold_ = QPixmap(setting_.place.size() * pixelRatio + QSize(1, 1));
    cold_.fill(theme().sky.dark);
    QPainter(&cold_).drawPixmap(-setting_.place.topLeft() * pixelRatio, sky);
    QString name = QStringLiteral("ground%1,%2,%3")
                       .arg(static_cast<int>(level.rules))
                       .arg(cells.width())
                       .arg(cells.height());
    setting_.shape.value_or(CellSet()).forEach(
        [&](Cell cell) { name += QString::fromStdString(nameOf(cell)); });
    paintOn(cold_, name, [&](QPainter& own) {
        CellPainter(own).frame(level, cells, theme().frame);
        paintLanes(own, level);
    });
    hot_ = cold_;
    if (level.rise) {
        paintOn(hot_, QStringLiteral("heat"), [&](QPainter& own) { paintHeat(own, cells); });
    }
}

} // namespace chainfall
