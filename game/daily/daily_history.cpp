#include "game/daily/daily_history.h"

#include <span>

namespace chainfall::game {
namespace {

struct DatedWin {
    int order;
    QDate day;
    QDate solvedOn;
};

std::map<QDate, Mark> dailyMarksIn(const Progress& progress)
{
    std::map<QDate, Mark> marks;
    const QString pack = DailyLog::keyOf({}).pack;
    for (const QString& name : progress.content()[u"packs"][pack].toObject().keys()) {
        const QDate day = QDate::fromString(name, Qt::ISODate);
        if (const Mark mark = progress.markOf({pack, name}); day.isValid() && mark != Mark::None) {
            marks[day] = mark;
        }
    }
    return marks;
}

/// If earlier wins bear later dates, by more than a time zone explains, then either the clock was
/// ahead for those or it was set back for this one. The side with more wins is believed. A date
/// that has not come yet was plainly ahead.
bool isBackdated(std::span<const DatedWin> wins, std::size_t index, QDate today)
{
    const auto isAgainst = [&](const DatedWin& other) {
        return wins[index].solvedOn.daysTo(other.solvedOn) > 1 && other.solvedOn <= today;
    };
    const auto earlier = wins.first(index);
    const auto first = std::ranges::find_if(earlier, isAgainst);
    if (first == earlier.end()) {
        return false;
    }
    const auto isFor = [&](const DatedWin& other) { return other.solvedOn < first->solvedOn; };
    return std::ranges::count_if(earlier, isAgainst)
           >= std::ranges::count_if(wins.subspan(first - earlier.begin()), isFor);
}

} // namespace

DailyHistory::DailyHistory(std::map<QDate, DayRecord> records, std::map<QDate, Mark> marks,
                           QDate today)
    : records_(std::move(records))
    , marks_(std::move(marks))
    , today_(today)
{
    for (const auto& [day, mark] : marks_) {
        if (!recordOf(day).solvedOn.isValid()) {
            counted_.insert(day);
        }
    }
    countWins();
    // Tomorrow has begun in some time zone.
    counted_.erase(counted_.upper_bound(today_.addDays(1)), counted_.end());
}

DailyHistory::DailyHistory(const DailyLog& log, const Progress& progress, QDate today)
    : DailyHistory(log.records(), dailyMarksIn(progress), today)
{
}

void DailyHistory::countWins()
{
    std::vector<DatedWin> wins;
    for (const auto& [day, record] : records_) {
        if (record.solvedOn.isValid()) {
            marks_.try_emplace(day, Mark::Solved);
            if (isInTime(day, record.solvedOn)) {
                wins.push_back({record.order, day, record.solvedOn});
            }
        }
    }
    std::ranges::stable_sort(wins, {}, &DatedWin::order);
    QDate latest;
    for (std::size_t index = 0; index < wins.size(); ++index) {
        if (wins[index].solvedOn >= latest || !isBackdated(wins, index, today_)) {
            counted_.insert(wins[index].day);
        }
        latest = std::max(latest, wins[index].solvedOn);
    }
}

DayRecord DailyHistory::recordOf(QDate day) const
{
    const auto found = records_.find(day);
    return found == records_.end() ? DayRecord{} : found->second;
}

Mark DailyHistory::markOf(QDate day) const
{
    const auto found = marks_.find(day);
    return found == marks_.end() ? Mark::None : found->second;
}

int DailyHistory::streakEndingOn(QDate day) const
{
    int length = 0;
    while (countsForStreak(day.addDays(-length))) {
        ++length;
    }
    return length;
}

int DailyHistory::streak() const
{
    return std::max({streakEndingOn(today_.addDays(-1)), streakEndingOn(today_),
                     streakEndingOn(today_.addDays(1))});
}

int DailyHistory::bestStreak() const
{
    int best = 0;
    for (const QDate day : counted_) {
        if (!countsForStreak(day.addDays(1))) {
            best = std::max(best, streakEndingOn(day));
        }
    }
    return best;
}

QDate DailyHistory::openDayAfter(QDate played) const
{
    if (played != today_ && markOf(today_) == Mark::None) {
        return today_;
    }
    QDate day = std::min(played.addDays(-1), today_);
    while (markOf(day) != Mark::None) {
        day = day.addDays(-1);
    }
    return day;
}

} // namespace chainfall::game
