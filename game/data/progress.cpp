#include "game/data/progress.h"

namespace chainfall::game {
namespace {

/// A time that lies ahead comes from a wrong clock, and must not hold a star back for longer.
bool isRecent(const QJsonValue& time, const QDateTime& now)
{
    constexpr qint64 secondsInDay = qint64{24} * 60 * 60;
    const QDateTime then = QDateTime::fromString(time.toString(), Qt::ISODate);
    return then.isValid() && std::abs(then.secsTo(now)) < secondsInDay;
}

} // namespace

Progress::Progress(const QString& dataFolder)
    : StoredFile(dataFolder + QLatin1String("/progress.json"), QStringLiteral("chainfall-progress"))
{
}

Mark Marks::of(const LevelKey& key) const
{
    const QJsonValue level = packs_[key.pack][key.level];
    if (!level.isObject()) {
        return Mark::None;
    }
    return level[u"star"].toBool() ? Mark::Starred : Mark::Solved;
}

void Progress::record(const LevelKey& key, Mark mark, int moves)
{
    change([key, mark, moves](QJsonObject& root) {
        QJsonObject packs = root.value(u"packs").toObject();
        QJsonObject levels = packs.value(key.pack).toObject();
        QJsonObject level = levels.value(key.level).toObject();
        level[u"moves"] = std::min(moves, level.value(u"moves").toInt(moves));
        if (mark == Mark::Starred) {
            level[u"star"] = true;
        }
        levels[key.level] = level;
        packs[key.pack] = levels;
        root[u"packs"] = packs;
    });
}

bool Progress::remembersHint(const LevelKey& key, const QDateTime& now) const
{
    return isRecent(content()[u"hints"][key.pack][key.level], now);
}

void Progress::noteHint(const LevelKey& key, const QDateTime& now)
{
    change([key, now](QJsonObject& root) {
        QJsonObject packs = root.value(u"hints").toObject();
        QJsonObject levels = packs.value(key.pack).toObject();
        for (const QString& level : levels.keys()) {
            if (!isRecent(levels.value(level), now)) {
                levels.remove(level);
            }
        }
        levels[key.level] = now.toUTC().toString(Qt::ISODate);
        packs[key.pack] = levels;
        root[u"hints"] = packs;
    });
}

} // namespace chainfall::game
