#pragma once

// The two cards beside the calendar.

#include "game/daily/daily_history.h"

#include <QPainter>

namespace chainfall::game {

void paintStreakCard(QPainter& painter, const QRectF& card, const DailyHistory& history);
/// It keeps above `room`'s bottom, where the buttons begin.
void paintDayCard(QPainter& painter, const QRectF& room, const DailyHistory& history, QDate day);

} // namespace chainfall::game
