#include "game/replays/position_file.h"

#include "formats/pack.h"
#include "model/position.h"

#include <QDir>

namespace chainfall::game {

Level puzzleFrom(const Game& game)
{
    Level level = levelFromPosition(game);
    if (runsOnClock(level)) {
        level.rise.reset();
        level.attacks.clear();
        level.attacksRepeat.reset();
        level.limits = {};
        level.goal = {.clearAll = true};
        level.start = Start::Now;
    }
    level.seed = game.seed();
    return level;
}

PositionFile savePuzzle(Level level, const QString& title, const QString& dataFolder)
{
    const QDir folder(dataFolder + QLatin1String("/positions"));
    QDir().mkpath(folder.path());
    QString path;
    for (int number = 1; path.isEmpty() || QFileInfo::exists(path); ++number) {
        path = folder.filePath(QStringLiteral("position-%1.json").arg(number));
    }
    level.title = title.toStdString();
    return {path, savePack({{.title = level.title}, {{level}}}, path)};
}

} // namespace chainfall::game
