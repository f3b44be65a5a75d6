#include "view/board/frame.h"
#include "view/wording.h"

namespace chainfall {
namespace {

void outline(CellPainter& painter, const QRectF& box, const QColor& color,
             Qt::PenStyle line = Qt::SolidLine)
{
    const QRectF around = box.adjusted(-0.03, -0.03, 0.03, 0.03);
    const QString name = QStringLiteral("outline%1,%2").arg(color.name()).arg(line);
    drawCached(painter.painter(), name, around.adjusted(-0.1, -0.1, 0.1, 0.1), [&](QPainter& own) {
        strokeRounded(own, around, 0.22, QPen(faded(theme().well, 0.7), 0.14));
        strokeRounded(own, around, 0.22, QPen(color, 0.075, line));
    });
}

void paintSwapArrows(CellPainter& painter, Swap swap)
{
    QPainter& canvas = painter.painter();
    canvas.save();
    canvas.translate(rectOf(swap).center());
    canvas.rotate(swap.isSideways() ? 0 : 90);
    fillRounded(canvas, {-0.33, -0.2, 0.66, 0.4}, 0.2, theme().well);
    fillRounded(canvas, {-0.3, -0.17, 0.6, 0.34}, 0.17, theme().gold);
    canvas.setBrush(theme().ink);
    for (const qreal side : {-1.0, 1.0}) {
        canvas.drawPolygon(
            QPolygonF{{side * 0.21, 0}, {side * 0.05, -0.105}, {side * 0.05, 0.105}});
    }
    canvas.restore();
}

void paintMistake(CellPainter& painter, Swap swap)
{
    constexpr qreal arm = 0.11;
    const QPointF center = rectOf(swap).center();
    outline(painter, rectOf(swap), theme().bad);
    fillCircle(painter.painter(), center, 0.29, theme().well);
    fillCircle(painter.painter(), center, 0.25, theme().bad);
    painter.painter().setPen(QPen(theme().well, 0.07, Qt::SolidLine, Qt::RoundCap));
    for (const qreal side : {-arm, arm}) {
        painter.painter().drawLine(center - QPointF(side, arm), center + QPointF(side, arm));
    }
}

/// On the rim at either end, so that the row's own blocks stay as they are.
void paintRowMarks(CellPainter& painter, const QRectF& row)
{
    QPainter& canvas = painter.painter();
    canvas.setPen(QPen(theme().well, 0.04));
    canvas.setBrush(theme().gold);
    for (const qreal side : {-1.0, 1.0}) {
        const QPointF tip = row.center() + QPointF(side * (row.width() / 2 + 0.08), 0);
        canvas.drawPolygon(
            QPolygonF{tip, tip + QPointF(side * 0.34, -0.24), tip + QPointF(side * 0.34, 0.24)});
    }
}

void paintHoldNote(CellPainter& painter, const Frame& frame)
{
    const QRectF cells = shownCellsOf(frame.game.level());
    const QString text = frame.game.tick() == 0 ? Wording::tr("Press any key to start")
                                                : Wording::tr("Press any key to go on");
    const qreal scale = std::max(0.62, cells.height() / stack::visibleRows);
    QRectF box(0, 0, std::min(5.6 * scale, cells.width()), 0.86 * scale);
    box.moveCenter({cells.center().x(), cells.top() + 0.32 + box.height() / 2});
    fillRounded(painter.painter(), box, box.height() / 2, theme().solidCard);
    strokeRounded(painter.painter(), box, box.height() / 2, QPen(theme().gold, 0.045));
    painter.text(box.adjusted(0.25, 0, -0.25, 0), text,
                 {qRound(38 * scale), QFont::Bold, theme().text, Qt::AlignCenter});
}

} // namespace

void paintOverlay(CellPainter& painter, const Frame& frame)
{
    if (frame.game.isOver()) {
        return;
    }
    if (const auto row = frame.highlight.row) {
        const QRectF box = rectOf(playAreaOf(frame.game.level()).rowAt(*row));
        outline(painter, box, theme().gold);
        paintRowMarks(painter, box);
    }
    if (const auto held = frame.game.heldSwap()) {
        outline(painter, rectOf(*held), theme().dimText, Qt::DotLine);
    }
    for (const Swap waiting : frame.pointing.waiting) {
        outline(painter, rectOf(waiting), theme().dimText, Qt::DotLine);
    }
    if (const auto cursor = frame.pointing.cursor) {
        outline(painter, rectOf(*cursor), theme().text);
    }
    if (const auto selected = frame.pointing.selected) {
        fillRounded(painter.painter(), rectOf(*selected), 0.2, faded(Qt::white, 0.25));
        outline(painter, rectOf(*selected), theme().legible(Color::Cyan));
    }
    if (const auto swap = frame.highlight.swap) {
        outline(painter, rectOf(*swap), theme().gold);
        paintSwapArrows(painter, *swap);
    }
    if (const auto mistake = frame.highlight.mistake) {
        paintMistake(painter, *mistake);
    }
}

void paintCountdown(CellPainter& painter, const Frame& frame)
{
    if (frame.isHeld) {
        paintHoldNote(painter, frame);
    } else if (const int ticks = frame.game.countdown(); ticks > 0) {
        const Area shown = shownAreaOf(frame.game.level());
        const QRectF box = rectOf(shown.rowAt(shown.height * 2 / 3));
        const qreal share = static_cast<qreal>((ticks - 1) % ticksPerSecond + 1) / ticksPerSecond;
        fillCircle(painter.painter(), box.center(), 1.25, theme().solidCard);
        drawDial(painter.painter(), box.center(), 1.12, share, QPen(theme().gold, 0.1));
        painter.text(box, QString::number(secondsBegun(ticks)),
                     {150, QFont::ExtraBold, theme().gold, Qt::AlignCenter});
    }
}

} // namespace chainfall
