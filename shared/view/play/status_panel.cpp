#include "view/play/status_panel.h"

#include "view/wording.h"

#include <QLocale>

namespace chainfall {
namespace {

constexpr qreal mainReadingHeight = 126;
constexpr qreal minorReadingHeight = 32;

QList<Reading> readingsOf(const Game& game)
{
    constexpr int mostPips = 8;
    constexpr int urgentTicks = 5 * ticksPerSecond;
    const Level& level = game.level();
    QList<Reading> readings;
    if (const auto left = game.movesLeft()) {
        const int pips = *level.limits.moves <= mostPips ? *level.limits.moves : 0;
        readings.append(
            {StatusPanel::tr("Moves left"), QString::number(*left), false, pips, *left});
    }
    if (const auto left = game.ticksLeft()) {
        readings.append({StatusPanel::tr("Time left"), clockText(*left), *left <= urgentTicks});
    }
    if (level.goal.score || level.rise || isEmpty(level.goal) || level.limits.seconds) {
        readings.append({StatusPanel::tr("Score"), QLocale().toString(game.tally().score)});
    }
    if (readings.isEmpty()) {
        readings.append({StatusPanel::tr("Moves made"), QString::number(game.tally().moves)});
    }
    if (level.goal.survive) {
        readings.append({StatusPanel::tr("Time"), elapsedText(game.tick())});
    }
    if (level.rise) {
        const qreal seconds = static_cast<qreal>(game.stack().riser().stopTime()) / ticksPerSecond;
        readings.append({StatusPanel::tr("Stop time"), QLocale().toString(seconds, 'f', 1)});
    }
    return readings;
}

void paintPips(QPainter& painter, const QRectF& line, const Reading& reading)
{
    const qreal pitch = std::min(26.0, line.width() * 0.7 / std::max(1, reading.pips));
    for (int pip = 0; pip < reading.pips; ++pip) {
        const QPointF center(line.right() - pitch * (reading.pips - pip - 0.65), line.center().y());
        fillCircle(painter, center, pitch * 0.35,
                   pip < reading.litPips ? theme().gold : theme().raised);
    }
}

} // namespace

void StatusPanel::follow(const Game& game)
{
    const QList<Reading> readings = leading_ + readingsOf(game) + extras_;
    if (readings != readings_) {
        readings_ = readings;
        setAccessibleName(readings.first().name + u' ' + readings.first().value);
        update();
    }
}

qreal StatusPanel::wantedHeight() const
{
    return mainReadingHeight + minorReadingHeight * static_cast<qreal>(readings_.size() - 1);
}

void StatusPanel::paint(QPainter& painter, const QRectF& box)
{
    if (readings_.isEmpty()) {
        return;
    }
    drawCard(painter, box);
    const qreal squeeze = std::min(1.0, box.height() / wantedHeight());
    painter.scale(squeeze, squeeze);
    QRectF line(20, 17, box.width() / squeeze - 40, 20);
    const Reading& main = readings_.first();
    drawLine(painter, line, main.name, TextStyle::caption());
    line = {line.left(), 38, line.width(), 76};
    drawLine(painter, line, main.value,
             {62, QFont::ExtraBold, main.urgent ? theme().bad : theme().text});
    paintPips(painter, line, main);

    line = {line.left(), mainReadingHeight - 12, line.width(), minorReadingHeight};
    for (const Reading& reading : readings_.sliced(1)) {
        drawFigure(painter, line, reading.name, reading.value,
                   reading.urgent ? theme().bad : theme().text);
        line.translate(0, minorReadingHeight);
    }
}

} // namespace chainfall
