#include "game/data/high_scores.h"

#include "model/validate.h"

#include <QJsonArray>

namespace chainfall::game {
namespace {

HighScore scoreFrom(const QJsonValue& entry)
{
    return {entry[u"score"].toInteger(),
            entry[u"level"].toInt(1),
            QDate::fromString(entry[u"date"].toString(), Qt::ISODate),
            entry[u"ticks"].toInt(),
            entry[u"chain"].toInt(),
            entry[u"replays"].toVariant().toStringList(),
            entry[u"game"].toString()};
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
    if (!entry.game.isEmpty()) {
        object[u"game"] = entry.game;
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

/// Returns the entry's place from 0, if it is in the table now.
std::optional<int> enter(QJsonArray& table, const HighScore& entry)
{
    const auto isSameGame = [&](const QJsonValue& other) { return other[u"game"] == entry.game; };
    if (const auto earlier = std::find_if(table.begin(), table.end(), isSameGame);
        earlier != table.end()) {
        if (scoreFrom(*earlier).score >= entry.score) {
            return std::nullopt;
        }
        table.erase(earlier);
    }
    const int place = placeFor(table, entry.score);
    table.insert(place, jsonOfScore(entry));
    while (table.size() > HighScores::kept) {
        table.removeLast();
    }
    return place < HighScores::kept ? std::optional(place) : std::nullopt;
}

} // namespace

QString keyOf(Contest contest)
{
    switch (contest.mode) {
    case Mode::Rush:
        return QStringLiteral("rush");
    case Mode::Classic:
        return QStringLiteral("classic");
    case Mode::Powers:
        return QStringLiteral("powers");
    case Mode::Endless:
        return QStringLiteral("endless-%1").arg(contest.tempo);
    case Mode::TimeAttack:
        break;
    }
    return QStringLiteral("timeAttack-%1").arg(contest.tempo);
}

std::optional<Contest> contestWithKey(const QString& key)
{
    const int tempo = std::clamp(key.section(u'-', 1).toInt(), 1, ranges::tempo.high);
    for (const Contest contest :
         {Contest(Mode::Rush), Contest(Mode::Classic), Contest(Mode::Powers),
          Contest(Mode::Endless, tempo), Contest(Mode::TimeAttack, tempo)}) {
        if (keyOf(contest) == key) {
            return contest;
        }
    }
    return std::nullopt;
}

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
    QJsonArray known = content()[keyOf(contest)].toArray();
    const std::optional<int> place = entry.score > 0 ? enter(known, entry) : std::nullopt;
    if (!place) {
        return std::nullopt;
    }
    change([contest, entry](QJsonObject& root) {
        QJsonArray table = root.value(keyOf(contest)).toArray();
        enter(table, entry);
        root[keyOf(contest)] = table;
    });
    return *place + 1;
}

} // namespace chainfall::game
