#pragma once

#include "solver/verdict.h"

#include <QPalette>
#include <QString>

namespace chainfall::editor {

enum class Tone { Neutral, Good, Doubtful, Bad };

/// A colour for the tone that can be read on the palette's ground, light or dark.
QColor colorOf(Tone tone, const QPalette& palette);

struct VerdictText {
    Tone tone = Tone::Neutral;
    QString headline;
    QString details;
    QString brief; ///< For the level list.
};

VerdictText describe(const solver::Verdict& verdict, const Level& level);

QString textOf(const solver::Obstacle& obstacle);
/// The first few.
QString namesOf(const std::vector<Cell>& cells);

/// Whether the limit allows more moves than the level needs.
bool hasSlack(const solver::Verdict& verdict, const Level& level);
/// An authored board with nothing on it yet.
bool isBlank(const Level& level);

} // namespace chainfall::editor
