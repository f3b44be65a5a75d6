#include "model/cascade/modes.h"

#include "model/validate.h"

#include <algorithm>

namespace chainfall::cascade {
namespace {

/// 1,250 at level 1, and 60% more each level, in steps of 50.
int rushGoal(int number)
{
    constexpr int step = 50;
    long long goal = 1250;
    for (int level = 1; level < number && goal < ranges::amount.high; ++level) {
        goal = goal * 8 / 5;
    }
    return static_cast<int>(std::min<long long>(goal / step * step, ranges::amount.high));
}

/// A move clears three tiles at least. At a second a tile, anyone who moves every three seconds
/// would never run out of time, so the bonus shrinks level by level.
int rushCentisecondsPerTile(int number)
{
    constexpr int first = 100;
    constexpr int lostEachLevel = 20;
    constexpr int least = 20;
    return std::max(least, first - lostEachLevel * std::min(number - 1, first));
}

} // namespace

Level classicLevel()
{
    Level level = defaultLevel(RuleSet::Cascade);
    level.id = "classic";
    level.colors = 7;
    return level;
}

Level powersLevel()
{
    Level level = defaultLevel(RuleSet::Cascade);
    level.id = "powers";
    level.colors = 5;
    level.limits.moves = 30;
    level.cascade.makePowers = true;
    level.cascade.stuck = Stuck::Shuffle;
    return level;
}

Level rushLevel(int number)
{
    Level level = defaultLevel(RuleSet::Cascade);
    level.id = "rush-" + std::to_string(number);
    level.colors = 6;
    level.goal.score = rushGoal(number);
    level.limits.seconds = 60;
    level.cascade.randomPatterns = std::min(number - 1, CascadeOptions::highestPattern);
    level.cascade.shinyOneIn = 60;
    level.cascade.lineClears = true;
    level.cascade.blasts = true;
    level.cascade.centisecondsPerTile = rushCentisecondsPerTile(number);
    level.cascade.stuck = Stuck::Shuffle;
    return level;
}

} // namespace chainfall::cascade
