#pragma once

#include "game/daily/daily_history.h"
#include "view/ui/banner.h"

#include <QCoreApplication>

namespace chainfall::game {

struct DailyWording {
    Q_DECLARE_TR_FUNCTIONS(DailyWording)

public:
    /// Such as "1:05".
    static QString timeText(const DayRecord& record);
    static QString streakText(int days);
    /// A day's time and tries, if it has any.
    static QList<Figure> figuresOf(const DailyHistory& history, QDate day);
    /// A solved day's result, to paste anywhere. It tells nothing of the board or the moves.
    static QString resultToShare(const DailyHistory& history, QDate day);
};

} // namespace chainfall::game
