#include "game/data/daily_log.h"

namespace chainfall::game {
namespace {

/// Whatever the file says, sums cannot overflow.
DayRecord dayRecordFrom(const QJsonValue& value)
{
    constexpr qint64 longest = std::chrono::milliseconds(std::chrono::hours(1000)).count();
    constexpr int most = 1'000'000;
    return {std::chrono::milliseconds(
                std::clamp<qint64>(value[u"milliseconds"].toInteger(), 0, longest)),
            std::clamp(value[u"failures"].toInt(), 0, most),
            QDate::fromString(value[u"solvedOn"].toString(), Qt::ISODate),
            std::clamp(value[u"order"].toInt(), 0, most), value[u"hint"].toBool()};
}

int lastOrderIn(const QJsonObject& days)
{
    int last = 0;
    for (const QJsonValue day : days) {
        last = std::max(last, dayRecordFrom(day).order);
    }
    return last;
}

} // namespace

DailyLog::DailyLog(const QString& dataFolder)
    : StoredFile(dataFolder + QLatin1String("/daily.json"), QStringLiteral("chainfall-daily"))
{
}

LevelKey DailyLog::keyOf(QDate day)
{
    return {QStringLiteral("chainfall-daily"), day.toString(Qt::ISODate)};
}

DayRecord DailyLog::recordOf(QDate day) const
{
    return dayRecordFrom(content()[u"days"][keyOf(day).level]);
}

std::map<QDate, DayRecord> DailyLog::records() const
{
    std::map<QDate, DayRecord> records;
    const QJsonObject days = content()[u"days"].toObject();
    for (auto entry = days.begin(); entry != days.end(); ++entry) {
        if (const QDate day = QDate::fromString(entry.key(), Qt::ISODate); day.isValid()) {
            records[day] = dayRecordFrom(entry.value());
        }
    }
    return records;
}

void DailyLog::add(QDate day, const DayRecord& stint)
{
    change([name = keyOf(day).level, stint](QJsonObject& root) {
        QJsonObject days = root.value(u"days").toObject();
        QJsonObject entry = days.value(name).toObject();
        const DayRecord before = dayRecordFrom(entry);
        if (before.solvedOn.isValid()) {
            return;
        }
        entry[u"milliseconds"] = static_cast<qint64>((before.time + stint.time).count());
        entry[u"failures"] = before.failures + stint.failures;
        if (before.hadHint || stint.hadHint) {
            entry[u"hint"] = true;
        }
        if (stint.solvedOn.isValid()) {
            entry[u"solvedOn"] = stint.solvedOn.toString(Qt::ISODate);
            entry[u"order"] = lastOrderIn(days) + 1;
        }
        days[name] = entry;
        root[u"days"] = days;
    });
}

} // namespace chainfall::game
