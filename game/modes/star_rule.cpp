#include "game/modes/star_rule.h"

#include "solver/solve.h"

#include <QCoreApplication>

namespace chainfall::game {
namespace {

struct Stars {
    Q_DECLARE_TR_FUNCTIONS(Stars)
};

std::optional<int> lenientPar(const Level& level)
{
    const int known = swapCount(level.solution);
    if (const std::optional<int> limit = level.limits.moves) {
        return std::clamp(known, *limit - *limit / 6, *limit);
    }
    return known > 0 ? std::optional(2 * known) : std::nullopt;
}

} // namespace

QString StarRule::text() const
{
    if (kind == Kind::Par) {
        return Stars::tr("Par: %n move(s), no hint", nullptr, par);
    }
    return kind == Kind::Fewest ? Stars::tr("Fewest moves, no hint")
                                : Stars::tr("No hint, undo or slow motion");
}

StarRule starRuleOf(const Level& level)
{
    using enum StarRule::Kind;
    if (level.par) {
        return {Par, *level.par};
    }
    if (solver::waitingMatters(level)) {
        return {NoUndo};
    }
    if (!refillsAtRandom(level) && !dependsOnChance(level)) {
        return {Fewest};
    }
    const std::optional<int> par = lenientPar(level);
    return par ? StarRule{Par, *par} : StarRule{NoUndo};
}

} // namespace chainfall::game
