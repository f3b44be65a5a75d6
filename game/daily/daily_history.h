#pragma once

#include "game/data/daily_log.h"

#include <set>

namespace chainfall::game {

/// The daily puzzles as they stand on one day. The streak is worked out from the records each time
/// and never stored, so a wrong clock can change it only for as long as the clock is wrong.
class DailyHistory {
public:
    /// A day that has a mark and no recorded win was solved before records were kept.
    DailyHistory(std::map<QDate, DayRecord> records, std::map<QDate, Mark> marks, QDate today);
    DailyHistory(const DailyLog& log, const Progress& progress, QDate today);

    QDate today() const { return today_; }
    DayRecord recordOf(QDate day) const;
    Mark markOf(QDate day) const;
    int solvedCount() const { return static_cast<int>(marks_.size()); }

    /// Whether a win now would count for the streak. A day's grace covers a puzzle that is finished
    /// after midnight, and a day that is lost to a change of time zone.
    bool isInTime(QDate day) const { return isInTime(day, today_); }
    bool countsForStreak(QDate day) const { return counted_.contains(day); }
    int streakEndingOn(QDate day) const;
    /// Today's puzzle may still be open.
    int streak() const;
    int bestStreak() const;
    /// What to play after a day: today if that is open, or else the nearest open day before.
    QDate openDayAfter(QDate played) const;

private:
    static bool isInTime(QDate day, QDate solvedOn) { return day.daysTo(solvedOn) <= 1; }
    void countWins();

    std::map<QDate, DayRecord> records_;
    std::map<QDate, Mark> marks_;
    std::set<QDate> counted_;
    QDate today_;
};

} // namespace chainfall::game
