#include "solver/insight/stills.h"

#include "model/position.h"
#include "solver/insight/rerun.h"

namespace chainfall::solver {
namespace {

Still stillOf(const Rerun& rerun, int movesMade)
{
    const Game& game = rerun.game();
    Still still{levelFromPosition(game), movesMade};
    for (const Cell cell : playAreaOf(game.level())) {
        if (rerun.isClearing(cell)) {
            still.clearing.insert(cell);
            setTile(still.board, cell, {game.blockAt(cell)});
        }
    }
    if (game.level().rules == RuleSet::Cascade) {
        cascade::takeBoard(still.board, game.cascade().board());
    }
    return still;
}

} // namespace

std::vector<Still> stillsOf(const Level& level, const Moves& moves)
{
    Rerun rerun(level, moves);
    std::vector<Still> stills{stillOf(rerun, 0)};
    int made = 0;
    int matches = 0;
    const auto endMove = [&] {
        if (matches == 1) {
            stills.pop_back();
        }
        if (made > 0) {
            stills.push_back(stillOf(rerun, made));
        }
        matches = 0;
    };
    while (!rerun.isDone()) {
        rerun.takeInput();
        for (; made < rerun.movesTaken(); ++made) {
            endMove();
        }
        if (const Events events = rerun.step(); events.match && made > 0) {
            stills.push_back(stillOf(rerun, made));
            stills.back().match = ++matches;
            stills.back().chain = events.match->chain;
        }
    }
    for (; made <= std::ssize(moves); ++made) {
        endMove();
    }
    return stills;
}

} // namespace chainfall::solver
