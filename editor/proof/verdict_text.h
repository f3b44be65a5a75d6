#pragma once

#include "editor/proof/proof.h"
#include "editor/proof/tone.h"
#include "solver/insight/closest.h"

#include <QString>

namespace chainfall::editor {

struct VerdictText {
    Tone tone = Tone::Neutral;
    QString headline;
    QString details;
    QString brief; ///< For the level list.
};

VerdictText describe(const solver::Verdict& verdict, const Level& level,
                     const solver::Profile& profile = {});
/// For a level with errors too, and one that has no verdict yet.
VerdictText describe(const Proof& proof);

/// Such as "3 ways", or "unique" if there is one solution.
QString waysText(const solver::Profile& profile, std::uint64_t solutions);
QString tagsOf(const solver::Techniques& techniques);
QString textOf(const solver::ClosestAttempt& attempt);
QString textOf(const solver::Obstacle& obstacle);
/// The first few.
QString namesOf(const std::vector<Cell>& cells);

/// Whether the limit allows more moves than the level needs. With random refills a player needs
/// more than the solver, which knows what will fall.
bool hasSlack(const solver::Verdict& verdict, const Level& level);

QString nameOfBot(solver::Bot bot);

} // namespace chainfall::editor
