#pragma once

// The pack in which the puzzles that a player was sent collect. A level's section is its author.

#include "formats/pack.h"

namespace chainfall::game {

struct Receipt {
    QString path;
    QStringList levelIds = {}; ///< In the received pack, for each level that has no errors.
    std::optional<QString> failure = {};
};

/// Adds the levels that are new. One that is there already keeps its place and its progress, and
/// gains the texts that it lacked.
Receipt keepReceived(const Pack& sent, const QString& dataFolder);

std::string authorOf(const Pack& pack, const Level& level);

} // namespace chainfall::game
