#pragma once

#include "game/data/high_scores.h"
#include "view/art/shapes.h"
#include "view/art/text.h"

namespace chainfall::game {

/// A mode with its high scores. Two such cards stand side by side, each with a play button.
struct ModeCard {
    QString name;
    Color color;
    QString about;
    QList<HighScore> scores;
    /// What is said of a score before its date, if anything.
    std::function<QString(const HighScore&)> details = {};
};

QRectF playButtonOn(const QRectF& card);
void paintModeCard(QPainter& painter, const QRectF& card, const ModeCard& mode);

} // namespace chainfall::game
