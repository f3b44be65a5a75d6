#include "game/daily/daily_cards.h"

#include "game/daily/daily_wording.h"

#include <QLocale>
#include <QPainterPath>

namespace chainfall::game {
namespace {

/// It stands on `foot`.
void drawFlame(QPainter& painter, QPointF foot, qreal height, const QColor& color)
{
    QPainterPath flame({0, 0});
    flame.cubicTo(-0.24, 0, -0.38, -0.15, -0.38, -0.34);
    flame.cubicTo(-0.38, -0.48, -0.3, -0.58, -0.22, -0.68);
    flame.cubicTo(-0.2, -0.6, -0.17, -0.56, -0.12, -0.54);
    flame.cubicTo(-0.14, -0.74, -0.06, -0.9, 0.1, -1);
    flame.cubicTo(0.08, -0.74, 0.38, -0.62, 0.38, -0.34);
    flame.cubicTo(0.38, -0.15, 0.24, 0, 0, 0);
    painter.fillPath(QTransform(height, 0, 0, height, foot.x(), foot.y()).map(flame), color);
}

QString standingOfDay(const DailyHistory& history, QDate day)
{
    if (history.markOf(day) == Mark::None) {
        return history.isInTime(day)
                   ? DailyWording::tr("Solve it to add to your streak.")
                   : DailyWording::tr("Too late for the streak, but yours to solve.");
    }
    if (history.recordOf(day).hadHint) {
        return DailyWording::tr("Solved with a hint.");
    }
    return history.countsForStreak(day) ? DailyWording::tr("Solved in time for the streak.")
                                        : DailyWording::tr("Solved on a later day.");
}

} // namespace

void paintStreakCard(QPainter& painter, const QRectF& card, const DailyHistory& history)
{
    const bool isAlight = history.streak() > 0;
    drawCard(painter, card);
    const QRectF inner = card.adjusted(20, 16, -20, -14);
    const QRectF top = inner.adjusted(0, 0, 0, -72);
    const QPointF foot(top.left() + 34, top.center().y() + 40);
    drawFlame(painter, foot, 80, isAlight ? theme().shadesOf(Color::Red).main : theme().frame);
    drawFlame(painter, foot - QPointF(0, 4), 44,
              isAlight ? theme().shadesOf(Color::Yellow).main : theme().solidCard);
    const QRectF words(top.left() + 86, top.center().y() - 40, top.width() - 86, 22);
    drawLine(painter, words, DailyWording::tr("Streak"), TextStyle::caption());
    drawLine(painter, words.adjusted(0, 20, 0, 60),
             DailyWording::tr("%n day(s)", nullptr, history.streak()),
             {40, QFont::ExtraBold, isAlight ? theme().gold : theme().dimText});
    const QRectF line(inner.left(), inner.bottom() - 64, inner.width(), 32);
    drawFigure(painter, line, DailyWording::tr("Best streak"),
               QString::number(history.bestStreak()), theme().text);
    drawFigure(painter, line.translated(0, 32), DailyWording::tr("Days solved"),
               QString::number(history.solvedCount()), theme().text);
}

void paintDayCard(QPainter& painter, const QRectF& room, const DailyHistory& history, QDate day)
{
    const QRectF inner = room.adjusted(20, 14, -20, 0);
    QRectF line(inner.topLeft(), QSizeF(inner.width(), 32));
    drawWrapped(painter, line.adjusted(0, -4, 0, 4), QLocale().toString(day, QLocale::LongFormat),
                {19, QFont::Bold});
    drawWrapped(painter, line.adjusted(0, 36, 0, 48), standingOfDay(history, day),
                {16, QFont::Normal, theme().dimText, Qt::AlignLeft | Qt::AlignTop});
    line.moveBottom(inner.bottom() - 32);
    for (const Figure& figure : DailyWording::figuresOf(history, day)) {
        drawFigure(painter, line, figure.name, figure.value, theme().text);
        line.translate(0, 32);
    }
}

} // namespace chainfall::game
