#pragma once

#include "game/data/progress.h"

#include <QDate>

#include <chrono>
#include <map>

namespace chainfall::game {

/// What it took to solve a day's puzzle for the first time, or has taken so far.
struct DayRecord {
    std::chrono::milliseconds time{0};
    int failures = 0; ///< Tries that were lost or begun again.
    QDate solvedOn = {}; ///< By the computer's calendar. Invalid until it is solved.
    int order = 0; ///< 1 for the first day that was solved, 2 for the next.
    bool hadHint = false;

    int tries() const { return failures + 1; }
    bool operator==(const DayRecord&) const = default;
};

/// The time and tries of the daily puzzles. A day's first win closes its record for good. Marks are
/// in `Progress`.
class DailyLog : public StoredFile {
public:
    explicit DailyLog(const QString& dataFolder);

    static LevelKey keyOf(QDate day);

    DayRecord recordOf(QDate day) const;
    std::map<QDate, DayRecord> records() const;
    /// Adds the time and the failures of a `stint`, and its win if it has a `solvedOn`.
    void add(QDate day, const DayRecord& stint);
};

} // namespace chainfall::game
