#include "editor/proof/problems.h"

#include "editor/edits/board_facts.h"
#include "editor/proof/verdict_text.h"
#include "formats/play_warnings.h"
#include "model/script.h"

namespace chainfall::editor {
namespace {

struct Problems {
    Q_DECLARE_TR_FUNCTIONS(Problems)
};

/// A slab that breaks into blocks by chance, on a board that is to be cleared with no new ones.
const Garbage* slabLeftToChance(const Level& level)
{
    const bool matters = level.goal.clearAll && !level.rise && level.fill == Fill::Random
                         && level.reveals.empty() && !level.seed;
    const auto slab =
        std::ranges::find_if(level.garbage, [](const Garbage& each) { return each.hides.empty(); });
    return matters && slab != level.garbage.end() ? &*slab : nullptr;
}

std::optional<Diagnostic> problemOfWins(const solver::Verdict& verdict, const Level& level)
{
    std::vector<Moves> known = verdict.solutions;
    if (!verdict.shortCut.empty()) {
        known.push_back(verdict.shortCut);
    }
    for (const Moves& moves : known) {
        if (const Diagnostics warnings = warningsOfWin(level, moves); !warnings.empty()) {
            return warnings.front();
        }
    }
    return std::nullopt;
}

} // namespace

Diagnostics inspect(const PackEntry& entry)
{
    using Severity = Diagnostic::Severity;
    Diagnostics found = entry.diagnostics;
    const Level& level = entry.level;
    if (entry.isBroken()) {
        return found;
    }
    if (!level.solution.empty() && !wins(level, level.solution)) {
        found.push_back(Diagnostic::error({}, Problems::tr("the stored solution no longer wins")));
    }
    if (const std::vector<Cell> cells = floatingCells(level); !cells.empty()) {
        found.push_back({Severity::Warning,
                         {},
                         Problems::tr("floating at the start (%1)").arg(namesOf(cells)),
                         cells.front()});
    }
    if (const std::vector<Cell> cells = matchedCells(level); !cells.empty()) {
        found.push_back({Severity::Warning,
                         {},
                         Problems::tr("a ready-made match (%1)").arg(namesOf(cells)),
                         cells.front()});
    }
    std::ranges::copy(warningsOfLayout(level), std::back_inserter(found));
    if (const Garbage* slab = slabLeftToChance(level)) {
        found.push_back(
            {Severity::Warning,
             {},
             Problems::tr("a slab breaks into random blocks; paint on it to choose them"),
             slab->area.at});
    }
    return found;
}

std::optional<Diagnostic> problemOf(const solver::Verdict& verdict, const Level& level)
{
    using Kind = solver::Verdict::Kind;
    if (const std::optional<EarlyEnd>& end = verdict.earlyEnd) {
        const QString cause = isBlank(level) ? Problems::tr("the board is empty") : causeOf(*end);
        return end->isWin() ? Diagnostic::warning({}, cause) : Diagnostic::error({}, cause);
    }
    if (hasSlack(verdict, level)) {
        return Diagnostic::warning(
            {}, Problems::tr("%n move(s) would do; the limit is %1", nullptr, verdict.lowestLimit())
                    .arg(*level.limits.moves));
    }
    if (verdict.timingMightWin) {
        return Diagnostic::warning({}, Problems::tr("no solution found"));
    }
    if (verdict.kind == Kind::OverLimit) {
        return Diagnostic::error(
            {}, Problems::tr("it needs %n move(s); the limit is %1", nullptr, verdict.moves)
                    .arg(level.limits.moves.value_or(0)));
    }
    if (verdict.kind == Kind::BotPlayed && verdict.botWins == 0) {
        return Diagnostic::warning({}, Problems::tr("the bot never wins"));
    }
    if (verdict.kind != Kind::Unsolvable) {
        return problemOfWins(verdict, level);
    }
    Diagnostic problem = Diagnostic::error({}, verdict.obstacle ? textOf(*verdict.obstacle)
                                                                : Problems::tr("unsolvable"));
    if (verdict.obstacle && !verdict.obstacle->cells.empty()) {
        problem.cell = verdict.obstacle->cells.front();
    }
    return problem;
}

} // namespace chainfall::editor
