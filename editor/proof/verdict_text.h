#pragma once

#include "editor/proof/tone.h"
#include "solver/verdict.h"

#include <QString>

namespace chainfall::editor {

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

/// Whether the limit allows more moves than the level needs. With random refills a player needs
/// more than the solver, which knows what will fall.
bool hasSlack(const solver::Verdict& verdict, const Level& level);

} // namespace chainfall::editor
