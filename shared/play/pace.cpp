#include "play/pace.h"

#include "model/stack/tempo.h"

#include <algorithm>

namespace chainfall {
namespace {

bool isAnythingTravelling(const stack::Well& well)
{
    const auto travels = [](const stack::Square& square) {
        return square.is(stack::Motion::Swapping) || square.is(stack::Motion::Falling);
    };
    return std::ranges::any_of(well.usedSquares(), travels) || well.hasFallingSlab();
}

double showingTimeInStack(const Game& game, bool isFast)
{
    const double ticksForPlainMatch = isFast ? 13 : 26;
    return isAnythingTravelling(game.stack().well())
               ? 1
               : ticksForPlainMatch / stack::tempoOf(game.level()).clearTicks(shortestLine);
}

double showingTimeInCascade(const Game& game, bool isFast)
{
    const double usual = game.cascade().phase() == cascade::Phase::Swapping ? 1 : 0.75;
    return isFast ? usual / 2 : usual;
}

} // namespace

bool timeCounts(const Level& level)
{
    return runsOnClock(level) || level.swaps == Swaps::Live;
}

bool canHurry(const Game& game)
{
    const bool isOutOfHands = game.isOver() || game.movesLeft() == 0;
    return !runsOnClock(game.level()) && game.countdown() == 0
           && (isOutOfHands || !timeCounts(game.level()));
}

double showingTimeOfTick(const Game& game, AnimationSpeed speed)
{
    if (speed == AnimationSpeed::Slow || game.settled() || !canHurry(game)) {
        return 1;
    }
    const bool isFast = speed == AnimationSpeed::Fast;
    return game.level().rules == RuleSet::Stack ? showingTimeInStack(game, isFast)
                                                : showingTimeInCascade(game, isFast);
}

bool isPointless(const Game& game, Swap swap)
{
    return !timeCounts(game.level()) && !game.waitsForInput() && game.ready() && game.accepts(swap)
           && game.areAlike(swap);
}

} // namespace chainfall
