#include "game/daily/daily_wording.h"

#include "view/wording.h"

namespace chainfall::game {

QString DailyWording::timeText(const DayRecord& record)
{
    const auto seconds = std::chrono::duration_cast<std::chrono::seconds>(record.time).count();
    return elapsedText(static_cast<int>(seconds) * ticksPerSecond);
}

QString DailyWording::streakText(int days)
{
    return tr("%n-day streak", nullptr, days);
}

QList<Figure> DailyWording::figuresOf(const DailyHistory& history, QDate day)
{
    const DayRecord record = history.recordOf(day);
    const bool isFromBeforeRecords = history.markOf(day) != Mark::None && record.solvedOn.isNull();
    if (record == DayRecord{} || isFromBeforeRecords) {
        return {};
    }
    return {{tr("Time"), timeText(record)}, {tr("Tries"), QString::number(record.tries())}};
}

QString DailyWording::resultToShare(const DailyHistory& history, QDate day)
{
    constexpr int mostSquares = 9;
    const DayRecord record = history.recordOf(day);
    QStringList parts{tr("Solved")};
    if (record.solvedOn.isValid()) {
        parts =
            QStringList{QStringLiteral("🟥").repeated(std::min(record.failures, mostSquares))
                            + QStringLiteral("🟩 ") + tr("%n try(s)", nullptr, record.tries()),
                        timeText(record)};
    }
    if (record.hadHint) {
        parts << QStringLiteral("💡 ") + tr("with a hint");
    } else if (history.markOf(day) == Mark::Starred) {
        parts << QStringLiteral("⭐");
    }
    QStringList lines{tr("Chainfall daily puzzle %1").arg(day.toString(Qt::ISODate)),
                      parts.join(QStringLiteral(" · "))};
    if (const int streak = history.streakEndingOn(day); streak > 1) {
        lines << QStringLiteral("🔥 ") + streakText(streak);
    }
    return lines.join(u'\n');
}

} // namespace chainfall::game
