#pragma once

#include "game/data/saved_games.h"
#include "view/art/shapes.h"
#include "view/art/text.h"

namespace chainfall::game {

/// A mode with its high scores. Such cards stand side by side, each with a play button.
struct ModeCard {
    QString name;
    Color color;
    QString about;
    QList<HighScore> scores;
    /// What is said of a score before its date, if anything.
    std::function<QString(const HighScore&)> details = {};
};

/// What a play button says under its text: how the contest's saved game stands, if it has one.
QString savedStandingText(SavedGames& saves, Contest contest);

QRectF playButtonOn(const QRectF& card);
void paintModeCard(QPainter& painter, const QRectF& card, const ModeCard& mode);

} // namespace chainfall::game
