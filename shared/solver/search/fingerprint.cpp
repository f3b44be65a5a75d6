#include "solver/search/fingerprint.h"

namespace chainfall::solver {

Fingerprint fingerprintOf(const Game& game)
{
    return game.positionKey();
}

Fingerprint fingerprintOfScenery(const Game& game)
{
    Fingerprint print;
    game.stack().identify(print, stack::visibleRows);
    game.identifyProgress(print);
    return print;
}

} // namespace chainfall::solver
