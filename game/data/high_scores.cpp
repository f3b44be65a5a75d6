#include "game/data/high_scores.h"

#include <QJsonArray>

namespace chainfall::game {
namespace {

QString keyOf(Mode mode)
{
    return mode == Mode::Rush ? QStringLiteral("rush") : QStringLiteral("classic");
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

QList<HighScore> HighScores::table(Mode mode) const
{
    QList<HighScore> table;
    for (const QJsonValue entry : content()[keyOf(mode)].toArray()) {
        table.append({entry[u"score"].toInteger(), entry[u"level"].toInt(1),
                      QDate::fromString(entry[u"date"].toString(), Qt::ISODate)});
    }
    return table;
}

std::optional<int> HighScores::add(Mode mode, const HighScore& entry)
{
    const int place = placeFor(content()[keyOf(mode)].toArray(), entry.score);
    if (entry.score <= 0 || place >= kept) {
        return std::nullopt;
    }
    change([mode, entry](QJsonObject& root) {
        QJsonArray table = root.value(keyOf(mode)).toArray();
        table.insert(placeFor(table, entry.score),
                     QJsonObject{{"score", entry.score},
                                 {"level", entry.level},
                                 {"date", entry.date.toString(Qt::ISODate)}});
        while (table.size() > kept) {
            table.removeLast();
        }
        root[keyOf(mode)] = table;
    });
    return place + 1;
}

} // namespace chainfall::game
