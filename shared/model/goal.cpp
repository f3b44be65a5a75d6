#include "model/goal.h"

#include <algorithm>

namespace chainfall {
namespace {

template <typename Visitor>
void forEachPart(const Goal& goal, const Standing& standing, Visitor visit)
{
    using Kind = GoalPart::Kind;
    const auto condition = [&](Kind kind, bool wanted, bool holds) {
        if (wanted) {
            visit(GoalPart{kind, holds ? 1 : 0});
        }
    };
    const auto amount = [&](Kind kind, std::optional<int> target, int reached) {
        if (target) {
            visit(GoalPart{kind, reached, *target});
        }
    };
    const auto removal = [&](Kind kind, bool wanted, int Remains::*count) {
        if (wanted) {
            const int left = standing.board.left.*count;
            const int most = std::max({1, left, standing.board.atStart.*count});
            visit(GoalPart{kind, most - left, most});
        }
    };
    const Tally& tally = standing.tally;
    removal(Kind::Jelly, goal.remove.jelly, &Remains::jelly);
    removal(Kind::Crates, goal.remove.crates, &Remains::crates);
    removal(Kind::Ivy, goal.remove.ivy, &Remains::ivy);
    removal(Kind::Locks, goal.remove.locks, &Remains::locks);
    amount(Kind::Acorns, goal.acorns, tally.cleared[Color::Acorn]);
    amount(Kind::Chain, goal.chain, tally.bestChain);
    amount(Kind::Combo, goal.combo, tally.bestCombo);
    amount(Kind::Score, goal.score, tally.score);
    for (const Color color : matchingColors) {
        if (goal.collect[color] > 0) {
            visit(GoalPart{Kind::Collect, tally.cleared[color], goal.collect[color], color});
        }
    }
    amount(Kind::Rows, goal.rows, tally.rows);
    amount(Kind::Survive, goal.survive, standing.tick / ticksPerSecond);
    condition(Kind::ClearGarbage, goal.garbage == GarbageGoal::Cleared, standing.board.slabs == 0);
    condition(Kind::HitGarbage, goal.garbage == GarbageGoal::Hit, standing.board.unhitSlabs == 0);
    condition(Kind::ClearAll, goal.clearAll, standing.board.coloredBlocks == 0);
}

} // namespace

std::vector<GoalPart> partsOf(const Goal& goal, const Standing& standing)
{
    constexpr std::size_t usualParts = 4;
    std::vector<GoalPart> parts;
    parts.reserve(usualParts);
    forEachPart(goal, standing, [&](const GoalPart& part) { parts.push_back(part); });
    return parts;
}

bool isMet(const Goal& goal, const Standing& standing)
{
    bool hasPart = false;
    bool allHold = true;
    forEachPart(goal, standing, [&](const GoalPart& part) {
        hasPart = true;
        allHold = allHold && part.holds();
    });
    return hasPart && allHold;
}

/// Progress past a target is of no use, and neither is a chain or combo that fell short.
void addProgress(PositionKey& key, const Goal& goal, const Standing& standing)
{
    forEachPart(goal, standing, [&](const GoalPart& part) {
        using enum GoalPart::Kind;
        switch (part.kind) {
        case Score:
        case Collect:
        case Acorns:
            return key.add(std::min(part.reached, part.target));
        case Chain:
        case Combo:
            return key.add(part.holds() ? 1 : 0);
        case ClearAll:
        case ClearGarbage:
        case HitGarbage:
        case Rows:
        case Survive:
        case Jelly:
        case Crates:
        case Ivy:
        case Locks:
            break; // The board and the clocks tell.
        }
    });
}

bool isEmpty(const Goal& goal)
{
    const Tally nothing;
    return partsOf(goal, {nothing, {}}).empty();
}

} // namespace chainfall
