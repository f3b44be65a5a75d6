#include "game/widgets/marks.h"

#include "view/art/shapes.h"
#include "view/art/text.h"

namespace chainfall::game {

void drawMark(QPainter& painter, QPointF center, Mark mark)
{
    if (mark != Mark::None) {
        fillCircle(painter, center, 16, theme().well);
        (mark == Mark::Starred ? drawStar : drawCheck)(
            painter, center, 12, mark == Mark::Starred ? theme().gold : theme().good);
    }
}

void drawResumeMark(QPainter& painter, QPointF center)
{
    fillCircle(painter, center, 16, theme().well);
    fillCircle(painter, center, 12, theme().accent);
    for (const qreal left : {-5.0, 1.5}) {
        fillRounded(painter, {center + QPointF(left, -5.5), QSizeF(3.5, 11)}, 1, theme().onAccent);
    }
}

void drawProgress(QPainter& painter, const QRectF& line, PackSummary::Count count, int size)
{
    const bool isDone = count.isFinished;
    const TextStyle style{16, QFont::DemiBold, isDone ? theme().good : theme().text};
    const QString solved = QStringLiteral("%1 / %2").arg(count.solved).arg(size);
    const QString starred = QString::number(count.starred);
    const qreal starsLeft = line.right() - lineWidth(starred, style) - 22;
    const qreal solvedLeft = starsLeft - lineWidth(solved, style) - 16;
    const qreal middle = line.center().y();

    drawBar(painter, {line.left(), middle - 4, solvedLeft - line.left() - 12, 8},
            static_cast<qreal>(count.solved) / size, isDone ? theme().good : theme().gold);
    drawLine(painter, line.adjusted(solvedLeft - line.left(), 0, 4, 0), solved, style);
    drawStar(painter, {starsLeft + 8, middle}, 7.5,
             count.starred > 0 ? theme().gold : theme().frame);
    drawLine(painter, line.adjusted(starsLeft + 22 - line.left(), 0, 4, 0), starred,
             {16, QFont::DemiBold});
}

} // namespace chainfall::game
