#include "game/data/progress.h"

namespace chainfall::game {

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

} // namespace chainfall::game
