#include "game/daily/day_button.h"

#include "game/daily/daily_wording.h"
#include "game/widgets/marks.h"

#include <QFocusEvent>
#include <QLocale>

namespace chainfall::game {

DayButton::DayButton(QWidget* parent) : Pressable(parent)
{
    connect(this, &DayButton::clicked, this, [this] {
        speaker().play({Sound::Choose});
        if (!std::exchange(isBeingSelected_, false)) {
            emit chosen();
        }
    });
}

void DayButton::setDay(QDate day, const DailyHistory& history, bool hasSavedGame)
{
    const DayRecord record = history.recordOf(day);
    day_ = day;
    mark_ = history.markOf(day);
    time_ = record.solvedOn.isValid() ? DailyWording::timeText(record) : QString();
    isToday_ = day == history.today();
    hasSavedGame_ = hasSavedGame;
    const QString name = QLocale().toString(day, QLocale::LongFormat);
    setObjectName(day.toString(Qt::ISODate));
    setAccessibleName(mark_ == Mark::None     ? name
                      : mark_ == Mark::Solved ? tr("%1, solved").arg(name)
                                              : tr("%1, starred").arg(name));
    setEnabled(day <= history.today());
    update();
}

void DayButton::setSelected(bool selected)
{
    isSelected_ = selected;
    update();
}

QColor DayButton::paintTile(QPainter& painter, const QRectF& tile) const
{
    constexpr qreal radius = 10;
    const bool isHovered = underMouse() && isEnabled();
    if (mark_ != Mark::None) {
        const Shades& shades = theme().shadesOf(static_cast<Color>(day_.dayOfWeek()));
        fillRounded(painter, tile, radius, shades.dark);
        fillRounded(painter, tile.adjusted(0, 0, 0, -4), radius,
                    isHovered ? shades.light : shades.main);
        return qGray(shades.main.rgb()) > 140 ? Qt::black : Qt::white;
    }
    if (!isEnabled()) {
        strokeRounded(painter, tile, radius, {theme().faintText, 1, Qt::DotLine});
        return theme().faintText;
    }
    drawCard(painter, tile, radius);
    if (isHovered) {
        fillRounded(painter, tile, radius, theme().raised);
    }
    return isToday_ ? theme().gold : theme().text;
}

void DayButton::paint(QPainter& painter, const QRectF& box)
{
    constexpr qreal radius = 14;
    const bool isSolved = mark_ != Mark::None;
    const QRectF tile = box.adjusted(5, 5, -5, -5);
    const QColor ink = paintTile(painter, tile);
    if (hasFocus()) {
        drawFocusRing(painter, box, radius);
    } else if (isSelected_) {
        strokeRounded(painter, box.adjusted(1.5, 1.5, -1.5, -1.5), radius, {theme().dimText, 1.5});
    }
    const QRectF inner = tile.adjusted(8, 3, -6, -7);
    drawLine(painter, {inner.topLeft(), QSizeF(inner.width(), 28)}, QString::number(day_.day()),
             {20, QFont::Bold, ink});
    drawLine(painter, {inner.left(), inner.bottom() - 20, inner.width(), 20},
             isToday_ && !isSolved ? tr("Today") : time_, {14, QFont::DemiBold, ink});
    painter.translate(tile.topRight() + QPointF(-16, 17));
    painter.scale(0.75, 0.75);
    if (isSolved) {
        drawMark(painter, {}, mark_);
    } else if (hasSavedGame_) {
        drawResumeMark(painter, {});
    } else if (isToday_) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(ink);
        painter.drawPolygon(QPolygonF({{-8, -11}, {10, 0}, {-8, 11}}));
    }
}

void DayButton::focusInEvent(QFocusEvent* event)
{
    isBeingSelected_ =
        event->reason() == Qt::MouseFocusReason && !isSelected_ && mark_ != Mark::None;
    Pressable::focusInEvent(event);
    emit focused();
}

void DayButton::keyPressEvent(QKeyEvent* event)
{
    isBeingSelected_ = false;
    Pressable::keyPressEvent(event);
}

} // namespace chainfall::game
