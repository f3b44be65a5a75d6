#include "game/data/settings.h"

namespace chainfall::game {

OnlineChoices Settings::online() const
{
    const QJsonValue stored = content()[u"online"];
    return {stored[u"name"].toString(), stored[u"relay"].toString(), stored[u"visible"].toBool(),
            std::clamp(stored[u"tempo"].toInt(OnlineChoices{}.tempo), 1, ranges::tempo.high)};
}

void Settings::setOnline(const OnlineChoices& choices)
{
    set(QStringLiteral("online"), QJsonObject{{"name", choices.name},
                                              {"relay", choices.relay},
                                              {"visible", choices.isVisible},
                                              {"tempo", choices.tempo}});
}

std::optional<LevelKey> Settings::lastLevel() const
{
    const QJsonValue last = content()[u"lastLevel"];
    if (!last.isObject()) {
        return std::nullopt;
    }
    return LevelKey{last[u"pack"].toString(), last[u"level"].toString()};
}

void Settings::setLastLevel(const LevelKey& key, const QString& path)
{
    set(QStringLiteral("lastLevel"),
        QJsonObject{{"pack", key.pack}, {"level", key.level}, {"path", path}});
    if (lastGame()) {
        set(QStringLiteral("lastGame"), QString());
    }
}

bool Settings::noteUnmappedPad(const QString& name)
{
    QJsonArray names = content()[u"unmappedPads"].toArray();
    if (names.contains(name)) {
        return false;
    }
    set(QStringLiteral("unmappedPads"), names << name);
    return true;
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

} // namespace chainfall::game
