#pragma once

// What the player is told of each technique that can be trained.

#include "solver/technique.h"

#include <QString>

namespace chainfall::game {

QString nameOfTechnique(solver::Technique technique);
QString explanationOf(solver::Technique technique);

/// A bundled level.
struct Lesson {
    QString path;
    QString id;
};

/// Without a technique, the one about spending moves.
Lesson lessonFor(std::optional<solver::Technique> technique);

} // namespace chainfall::game
