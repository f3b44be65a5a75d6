#include "game/data/high_scores.h"

#include <QJsonArray>

namespace chainfall::game {
namespace {

QString keyOf(Contest contest)
{
    switch (contest.mode) {
    case Mode::Rush:
        return QStringLiteral("rush");
    case Mode::Classic:
        return QStringLiteral("classic");
    case Mode::Endless:
        return QStringLiteral("endless-%1").arg(contest.tempo);
    case Mode::TimeAttack:
        break;
    }
    return QStringLiteral("timeAttack-%1").arg(contest.tempo);
}

HighScore scoreFrom(const QJsonValue& entry)
{
    return {entry[u"score"].toInteger(),
            entry[u"level"].toInt(1),
            QDate::fromString(entry[u"date"].toString(), Qt::ISODate),
            entry[u"ticks"].toInt(),
            entry[u"chain"].toInt(),
            entry[u"replays"].toVariant().toStringList()};
}

QJsonObject jsonOfScore(const HighScore& entry)
{
    QJsonObject object{{"score", entry.score},
                       {"level", entry.level},
                       {"date", entry.date.toString(Qt::ISODate)},
                       {"replays", QJsonArray::fromStringList(entry.replays)}};
    if (entry.ticks > 0) {
        object[u"ticks"] = entry.ticks;
        object[u"chain"] = entry.chain;
    }
    return object;
}

/// Of equal scores, the earlier one stays ahead.
int placeFor(const QJsonArray& table, qint64 score)
{
    const auto isAhead = [&](const QJsonValue& entry) {
        return entry[u"score"].toInteger() >= score;
    };
    return static_cast<int>(std::count_if(table.begin(), table.end(), isAhead));
}

} // namespace

HighScores::HighScores(const QString& dataFolder)
    : StoredFile(dataFolder + QLatin1String("/scores.json"), QStringLiteral("chainfall-scores"))
{
}

QList<HighScore> HighScores::table(Contest contest) const
{
    QList<HighScore> table;
    for (const QJsonValue entry : content()[keyOf(contest)].toArray()) {
        table.append(scoreFrom(entry));
    }
    return table;
}

QStringList HighScores::replays() const
{
    QStringList files;
    for (const QJsonValue table : content()) {
        for (const QJsonValue entry : table.toArray()) {
            files << scoreFrom(entry).replays;
        }
    }
    return files;
}

std::optional<int> HighScores::add(Contest contest, const HighScore& entry)
{
    const int place = placeFor(content()[keyOf(contest)].toArray(), entry.score);
    if (entry.score <= 0 || place >= kept) {
        return std::nullopt;
    }
    change([contest, entry](QJsonObject& root) {
        QJsonArray table = root.value(keyOf(contest)).toArray();
        table.insert(placeFor(table, entry.score), jsonOfScore(entry));
        while (table.size() > kept) {
            table.removeLast();
        }
        root[keyOf(contest)] = table;
    });
    return place + 1;
}

} // namespace chainfall::game
