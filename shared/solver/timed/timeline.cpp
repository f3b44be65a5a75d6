#include "solver/timed/timeline.h"

#include "solver/timed/fingerprint.h"

#include <algorithm>

namespace chainfall::solver::timed {
namespace {

/// Rising rows that always match could keep a board moving for ever.
constexpr int longestAftermath = 120 * ticksPerSecond;

bool waitingCanChange(const Game& game)
{
    const Level& level = game.level();
    const bool slabIsDue = game.stack().drops().pending(level) > 0;
    const bool mustSurvive = game.tick() < level.goal.survive.value_or(0) * ticksPerSecond;
    return !game.waitsForInput() && (!game.ready() || level.rise || slabIsDue || mustSurvive);
}

} // namespace

void waitUntil(Game& game, int tick)
{
    while (!game.isOver() && game.tick() < tick) {
        game.skipIdleTicks(tick - game.tick() - 1);
        game.step();
    }
}

void perform(Game& game, const Move& move)
{
    waitUntil(game, move.tick.value_or(0) - 1);
    game.step({.swap = move.swap, .raise = !move.swap});
}

std::optional<int> nextDecisionTick(const Game& game)
{
    const Fingerprint scene = sceneOf(game);
    Game later = game;
    int before = game.tick();
    while (!later.isOver() && sceneOf(later) == scene && before < game.tick() + longestAftermath) {
        if (!waitingCanChange(later)) {
            return std::nullopt;
        }
        later.skipIdleTicks();
        before = later.tick();
        later.step();
    }
    // On a settled board, the last moment before a change offers nothing new.
    return before > game.tick() && !game.ready() ? before : later.tick();
}

Aftermath aftermathOf(const Game& game)
{
    Aftermath aftermath{game, game.facts().unhitSlabs};
    Game& end = aftermath.end;
    while (!end.isOver() && (!end.ready() || end.stack().riser().raising())
           && end.tick() < game.tick() + longestAftermath) {
        end.skipIdleTicks();
        if (end.step().match) {
            aftermath.fewestUnhitSlabs =
                std::min(aftermath.fewestUnhitSlabs, end.facts().unhitSlabs);
        }
    }
    return aftermath;
}

} // namespace chainfall::solver::timed
