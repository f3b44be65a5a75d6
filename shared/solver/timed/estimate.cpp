#include "solver/timed/estimate.h"

#include "solver/timed/gathering.h"

#include <algorithm>

namespace chainfall::solver::timed {
namespace {

constexpr int oneBlock = oneSwap;
constexpr int oneMatch = 5 * oneSwap;

int workToGather(const stack::Well& well, Color color)
{
    return costOfGathering(well, color) * oneSwap / 3;
}

int workToClearAll(const Game& game)
{
    int work = game.facts().coloredBlocks * oneBlock;
    for (const Color color : matchingColors) {
        work += workToGather(game.stack().well(), color);
    }
    return work;
}

int workToHit(const Aftermath& aftermath)
{
    const int slabs = aftermath.fewestUnhitSlabs + aftermath.end.facts().unhitSlabs;
    return slabs * oneMatch / 2 + costOfHitting(aftermath.end.stack().well()) * oneSwap;
}

int workToClearSlabs(const Game& game)
{
    int rows = game.stack().drops().pending(game.level());
    for (const stack::Slab& slab : game.stack().well().slabs()) {
        rows += slab.height;
    }
    return rows * 2 * oneMatch + costOfHitting(game.stack().well()) * oneSwap;
}

/// Whatever is in the well has to go some time, and what is in its upper half has to go soon.
int workToStayLow(const stack::Well& well)
{
    int work = 0;
    for (const Cell cell : well.usedArea()) {
        const int danger = std::max(0, cell.row - stack::visibleRows / 2);
        work += well.at(cell).isEmpty() ? 0 : oneBlock + danger * 2 * oneSwap;
    }
    return work;
}

int workFor(const GoalPart& part, const Aftermath& aftermath)
{
    constexpr int pointsOfMatch = 30;
    constexpr int mostMissing = 100'000;
    const Game& game = aftermath.end;
    const int missing = std::min(part.target - part.reached, mostMissing);
    switch (part.kind) {
    case GoalPart::Kind::ClearAll:
        return workToClearAll(game);
    case GoalPart::Kind::HitGarbage:
        return workToHit(aftermath);
    case GoalPart::Kind::ClearGarbage:
        return workToClearSlabs(game);
    case GoalPart::Kind::Collect:
        return missing * oneMatch + workToGather(game.stack().well(), part.color);
    case GoalPart::Kind::Score:
        return missing * oneMatch / pointsOfMatch;
    case GoalPart::Kind::Survive:
        return missing * oneSwap + workToStayLow(game.stack().well());
    case GoalPart::Kind::Rows:
        return missing * 2 * oneMatch + workToStayLow(game.stack().well());
    default:
        return missing * oneMatch;
    }
}

} // namespace

int estimate(const Aftermath& aftermath)
{
    int work = 0;
    for (const GoalPart& part : aftermath.end.goalParts()) {
        work += part.holds() ? 0 : workFor(part, aftermath);
    }
    return work;
}

bool strandsBlocks(const Game& game)
{
    const Level& level = game.level();
    if (!level.goal.clearAll || level.rise || game.facts().slabs > 0) {
        return false;
    }
    ColorCounts left;
    for (const stack::Square& square : game.stack().well().usedSquares()) {
        left[square.color] += square.is(stack::Motion::Clearing) ? 0 : 1;
    }
    return std::ranges::any_of(matchingColors,
                               [&](Color color) { return left[color] == 1 || left[color] == 2; });
}

} // namespace chainfall::solver::timed
