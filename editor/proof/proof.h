#pragma once

#include "editor/document/entry.h"
#include "solver/bots/report.h"
#include "solver/insight/stage_trial.h"
#include "solver/profile.h"
#include "solver/verdict.h"

namespace chainfall::editor {

/// All that is known about one entry.
struct Proof {
    Entry entry;
    Diagnostics findings = {}; ///< From inspect().
    std::optional<solver::Verdict> verdict = {};
    std::optional<Diagnostic> verdictProblem = {};
    bool isThorough = false; ///< The verdict had the time that the current level gets.
    /// Why the search could not be made, if there is no verdict for that reason.
    QString failure = {};
    solver::Profile profile = {}; ///< If the shortest solutions are known.
    solver::StageTrial trial = {}; ///< If the level rises.
    solver::BotReport bots = {}; ///< If the verdict is left to them.
    QString keywords = {}; ///< The verdict and the tags, for searching.

    /// Whether it waits for no verdict: it has one, has errors, or its search failed.
    bool isJudged() const { return verdict || !failure.isEmpty() || entry->isBroken(); }
    /// The verdict, if it has a proved minimum that is above 0.
    const solver::Verdict* minimum() const;
    Diagnostics problems() const;
};

/// Adds the verdict, and all that goes with it. For a `thorough` one the computer plays more games.
Proof withVerdict(Proof proof, const solver::Budget& budget, bool thorough);

bool isLeftToBots(const Proof& proof);
/// Whether more of their games would be worth waiting for.
bool canBeSharpened(const Proof& proof);
/// Adds the games that the bots can play within the budget.
Proof sharpened(Proof proof, const solver::Budget& budget);

} // namespace chainfall::editor
