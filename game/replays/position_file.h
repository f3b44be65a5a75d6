#pragma once

#include "model/game.h"

#include <QString>

namespace chainfall::game {

struct PositionFile {
    QString path;
    std::optional<QString> failure;
};

/// Saves a Stack position as a pack of one puzzle, in the data folder. Each gets a new file, which
/// is the author's from then on: the game never replaces or removes one.
PositionFile savePosition(const Game& game, const QString& title, const QString& dataFolder);

} // namespace chainfall::game
