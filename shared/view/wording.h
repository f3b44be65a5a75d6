#pragma once

// The model's things in the words that players and authors read.

#include "model/goal.h"

#include <QCoreApplication>

namespace chainfall {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

/// In lower case, as it stands in a sentence.
QString nameOf(Color color);
QString textOf(const GoalPart& part);
QString textOf(Loss loss);

/// The name of a technique, from the word that files and the command line have for it.
QString nameOfTag(std::string_view word);

/// Its title, or else "Level 7". `index` counts from 0.
QString titleOf(const Level& level, int index);

/// Such as "1:05".
QString clockText(int ticks);

/// The same, but rounded down, as time that has passed is.
QString elapsedText(int ticks);

/// "1 move", "3 moves".
QString movesText(int count);

} // namespace chainfall
