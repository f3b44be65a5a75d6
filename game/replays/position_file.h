#pragma once

#include "model/game.h"

#include <QString>

namespace chainfall::game {

struct PositionFile {
    QString path;
    std::optional<QString> failure;
};

/// A position from a game against the clock is made to stand still, and to be cleared.
Level puzzleFrom(const Game& game);

/// Saves a pack of one puzzle, in the data folder. Each gets a new file, which
/// is the author's from then on: the game never replaces or removes one.
PositionFile savePuzzle(Level level, const QString& title, const QString& dataFolder);

inline PositionFile savePosition(const Game& game, const QString& title, const QString& dataFolder)
{
    return savePuzzle(puzzleFrom(game), title, dataFolder);
}

} // namespace chainfall::game
