#include "formats/files.h"
#include "game/daily/daily_wording.h"
#include "tests/support/scratch_folder.h"

#include <QJsonArray>
#include <gmock/gmock.h>

#include <random>

namespace chainfall::test {
namespace {

using namespace std::chrono_literals;
using game::DailyHistory;
using game::DayRecord;

QDate nthDay(int number)
{
    return QDate(2027, 2, 20).addDays(number);
}

/// Wins in the order in which they are made.
class Diary {
public:
    void solve(int day, int on)
    {
        const auto order = static_cast<int>(records_.size()) + 1;
        records_.try_emplace(nthDay(day), DayRecord{.solvedOn = nthDay(on), .order = order});
    }
    void solveEach(int first, int last)
    {
        for (int day = first; day <= last; ++day) {
            solve(day, day);
        }
    }
    DailyHistory on(int today) const { return {records_, {}, nthDay(today)}; }

private:
    std::map<QDate, DayRecord> records_;
};

TEST(DailyStreak, LastsUntilADayIsMissed)
{
    Diary diary;
    EXPECT_EQ(diary.on(1).streak(), 0);
    diary.solveEach(1, 12);
    EXPECT_EQ(diary.on(12).streak(), 12);
    EXPECT_EQ(diary.on(13).streak(), 12);
    EXPECT_EQ(diary.on(14).streak(), 0);
    diary.solveEach(15, 16);
    EXPECT_EQ(diary.on(16).streak(), 2);
    EXPECT_EQ(diary.on(16).bestStreak(), 12);
}

TEST(DailyStreak, YesterdayCanBeMadeUpButNoEarlierDay)
{
    Diary diary;
    diary.solveEach(2, 3);
    diary.solve(5, 5); // A flight over the date line has skipped a day.
    diary.solve(4, 5);
    diary.solve(1, 5);
    EXPECT_EQ(diary.on(5).streak(), 4);
    EXPECT_EQ(diary.on(5).solvedCount(), 5);
}

TEST(DailyStreak, SurvivesAJourneyIntoYesterday)
{
    Diary diary;
    diary.solveEach(1, 5);
    EXPECT_EQ(diary.on(4).streak(), 5);
}

TEST(DailyStreak, IsNotMendedBySettingTheClockBack)
{
    Diary diary;
    diary.solveEach(1, 2);
    diary.solveEach(5, 8);
    diary.solveEach(3, 4);
    diary.solve(9, 9);
    EXPECT_EQ(diary.on(9).streak(), 5);
    EXPECT_EQ(diary.on(9).bestStreak(), 5);
    EXPECT_EQ(diary.on(9).solvedCount(), 9);
}

TEST(DailyStreak, IsNeitherLostNorLengthenedByAClockThatWasWrongForAWhile)
{
    for (int shift = -40; shift <= 40; ++shift) {
        for (int length = 1; length <= 3 && std::abs(shift) > 15; ++length) {
            Diary diary;
            diary.solveEach(1, 10);
            diary.solveEach(10 + shift, 10 + shift + length - 1);
            for (int today = 11; today <= 60; ++today) {
                diary.solve(today, today);
                // A day that was solved ahead counts from its eve, when it has begun somewhere.
                const int ahead = diary.on(today).countsForStreak(nthDay(today + 1)) ? 1 : 0;
                ASSERT_EQ(diary.on(today).streak(), today + ahead) << shift << ' ' << length;
            }
        }
    }
}

TEST(DailyStreak, CountsDaysThatHaveOnlyAMark)
{
    const ScratchFolder folder;
    game::Progress progress(folder.pathOf({}));
    game::DailyLog log(folder.pathOf({}));
    progress.record(game::DailyLog::keyOf(nthDay(1)), game::Mark::Starred, 2);
    progress.record({"chainfall-daily", "no date"}, game::Mark::Solved, 2);
    log.add(nthDay(2), {.solvedOn = nthDay(2)});
    const DailyHistory history(log, progress, nthDay(3));
    EXPECT_EQ(history.streak(), 2);
    EXPECT_EQ(history.solvedCount(), 2);
    EXPECT_EQ(history.markOf(nthDay(1)), game::Mark::Starred);
    EXPECT_EQ(history.openDayAfter(nthDay(2)), nthDay(3));
    EXPECT_EQ(history.openDayAfter(nthDay(3)), nthDay(0));
}

TEST(DailyLog, TwoCopiesAddUpAndTheFirstWinStands)
{
    const ScratchFolder folder;
    game::DailyLog first(folder.pathOf({}));
    game::DailyLog second(folder.pathOf({}));
    first.add(nthDay(1), {.time = 10s, .failures = 1});
    second.add(nthDay(1), {.time = 5s, .solvedOn = nthDay(1)});
    first.add(nthDay(1), {.time = 1s, .solvedOn = nthDay(-300), .hadHint = true});
    first.add(nthDay(2), {.solvedOn = nthDay(2)});
    second.load();
    EXPECT_EQ(second.recordOf(nthDay(1)), (DayRecord{15s, 1, nthDay(1), 1}));
    EXPECT_EQ(second.recordOf(nthDay(2)).order, 2);
}

TEST(DailyLog, Version1Opens)
{
    const ScratchFolder folder;
    folder.write("daily.json",
                 readFile(CHAINFALL_SOURCE_DIR "/tests/data/stored-v1/daily.json").bytes);
    game::DailyLog log(folder.pathOf({}));
    log.load();
    EXPECT_EQ(log.recordOf({2026, 12, 21}), (DayRecord{83500ms, 2, {2026, 12, 21}, 1}));
    EXPECT_EQ(log.recordOf({2026, 12, 22}), (DayRecord{41s, 0, {2026, 12, 23}, 2, true}));
    EXPECT_EQ(log.recordOf({2026, 12, 23}), (DayRecord{12s, 1}));
}

TEST(DailyLog, AnyValuesGiveASaneRecord)
{
    const QJsonArray values{-1, 1e300, 9e15, 2147483647, "x", "2027-02-21", true, QJsonArray{}};
    std::mt19937 random(1); // NOLINT(cert-msc32-c,cert-msc51-cpp)
    const ScratchFolder folder;
    game::DailyLog log(folder.pathOf({}));
    for (int round = 0; round < 40; ++round) {
        QJsonObject entry;
        for (const char* key : {"milliseconds", "failures", "solvedOn", "order", "hint"}) {
            entry[key] = values[static_cast<qsizetype>(random() % values.size())];
        }
        log.change([entry](QJsonObject& root) {
            root["days"] = QJsonObject{{"2027-02-21", entry}, {"never", entry}};
        });
        log.add(nthDay(1), {.time = 1s, .failures = 1, .solvedOn = nthDay(1)});
        const DailyHistory history(log.records(), {}, nthDay(1));
        EXPECT_EQ(history.streak(), 1);
        EXPECT_GT(history.recordOf(nthDay(1)).tries(), 0);
        EXPECT_FALSE(game::DailyWording::timeText(history.recordOf(nthDay(1))).contains(u'-'));
    }
}

} // namespace
} // namespace chainfall::test
