#include "solver/obstacle.h"

#include <algorithm>

namespace chainfall::solver {
namespace {

/// A rising stack scores for a raise, and can push a slab out of sight.
bool needsMatch(const GoalPart& part, const Level& level)
{
    using enum GoalPart::Kind;
    const bool comesWithTime = part.kind == Rows || part.kind == Survive;
    const bool comesWithRise = part.kind == Score || part.kind == HitGarbage;
    const bool comesWithDrop = part.kind == HitGarbage && !level.attacks.empty();
    return !part.holds() && !comesWithTime && !comesWithDrop && !(comesWithRise && level.rise);
}

bool lacksMatch(const Game& game, const Stock& stock)
{
    const auto canLineUp = [&](Color color) { return stock.total(color) >= shortestLine; };
    return std::ranges::none_of(matchingColors, canLineUp)
           && std::ranges::any_of(game.goalParts(), [&](const GoalPart& part) {
                  return needsMatch(part, game.level());
              });
}

} // namespace

std::optional<Obstacle> obstacleIn(const Game& game)
{
    const Stock stock = game.stock();
    if (stock.isEndless || game.outcome() == Outcome::Won) {
        return std::nullopt;
    }
    const Goal& goal = game.level().goal;
    for (const Color color : matchingColors) {
        const int total = stock.total(color);
        if (goal.clearAll && stock.onlyLinesClear && stock.onBoard[color] > 0
            && total < shortestLine) {
            return Obstacle{Obstacle::Kind::TooFewToClear, color, total, game.cellsWith(color)};
        }
        if (game.tally().cleared[color] + total < goal.collect[color]) {
            return Obstacle{Obstacle::Kind::TooFewToCollect, color, total, game.cellsWith(color)};
        }
    }
    if (!stock.slabIsUnderWay && !stock.needsNoRun && lacksMatch(game, stock)) {
        return Obstacle{Obstacle::Kind::NoMatchPossible};
    }
    return std::nullopt;
}

} // namespace chainfall::solver
