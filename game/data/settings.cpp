#include "game/data/settings.h"

namespace chainfall::game {

Settings::Settings(const QString& dataFolder)
    : StoredFile(dataFolder + QLatin1String("/settings.json"), QStringLiteral("chainfall-settings"))
{
}

/// Only what differs is written, so that another copy of the game keeps what it has changed.
void Settings::setOptions(const Options& chosen)
{
    const QJsonObject before = jsonOf(options());
    const QJsonObject after = jsonOf(chosen);
    for (const QString& key : after.keys()) {
        if (after[key] != before[key]) {
            set(key, after[key]);
        }
    }
}

std::optional<LevelKey> Settings::lastLevel() const
{
    const QJsonValue last = content()[u"lastLevel"];
    if (!last.isObject()) {
        return std::nullopt;
    }
    return LevelKey{last[u"pack"].toString(), last[u"level"].toString()};
}

void Settings::setLastLevel(const LevelKey& key)
{
    set(QStringLiteral("lastLevel"), QJsonObject{{"pack", key.pack}, {"level", key.level}});
}

QStringList Settings::openedPacks() const
{
    return content()[u"openedPacks"].toVariant().toStringList();
}

void Settings::addOpenedPack(const QString& path)
{
    constexpr int most = 8;
    QStringList paths = openedPacks();
    paths.removeAll(path);
    paths << path;
    set(QStringLiteral("openedPacks"), QJsonArray::fromStringList(paths.mid(paths.size() - most)));
}

void Settings::set(const QString& key, const QJsonValue& value)
{
    if (content()[key] != value) {
        change([key, value](QJsonObject& root) { root[key] = value; });
        emit changed();
    }
}

} // namespace chainfall::game
