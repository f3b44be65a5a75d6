#include "game/replays/position_file.h"

#include "formats/pack.h"
#include "model/position.h"

#include <QDir>

namespace chainfall::game {
namespace {

/// A position from a game against the clock is made to stand still, and to be cleared.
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

} // namespace

PositionFile savePosition(const Game& game, const QString& title, const QString& dataFolder)
{
    const QDir folder(dataFolder + QLatin1String("/positions"));
    QDir().mkpath(folder.path());
    QString path;
    for (int number = 1; path.isEmpty() || QFileInfo::exists(path); ++number) {
        path = folder.filePath(QStringLiteral("position-%1.json").arg(number));
    }
    Level level = puzzleFrom(game);
    level.title = title.toStdString();
    return {path, savePack({{.title = level.title}, {{level}}}, path)};
}

} // namespace chainfall::game
